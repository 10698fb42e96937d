#include "arena/referee/engine_run.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/referee/engine_command.hpp"
#include "arena/referee/engine_seat.hpp"
#include "protocol/referee.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_input_bytes = 256 << 20;

void check_times(std::deque<EngineSeat>& seats) {
    for (EngineSeat& seat : seats) {
        std::chrono::steady_clock::time_point others_busy_until;
        for (const EngineSeat& other : seats)
            if (&other != &seat && other.is_running())
                others_busy_until = std::max(others_busy_until, other.transcript().busy_until());
        seat.check_times(others_busy_until);
    }
}

void let_all_go(std::deque<EngineSeat>& seats, Reactor& reactor) {
    std::ranges::for_each(seats, &EngineSeat::let_go);
    while (std::ranges::any_of(seats, &EngineSeat::is_running)) {
        reactor.wait(std::chrono::milliseconds(10));
        check_times(seats);
    }
}

EngineOutput::Verdict hear_out(RefereeProcess& engine, std::deque<EngineSeat>& seats, const Match& match) {
    engine.close_input();
    engine.on_wait([&] {
        check_times(seats);
        for (const EngineSeat& seat : seats)
            if (seat.transcript().input_bytes() > max_input_bytes) engine.fail("sent a bot more than 256 MiB");
    });
    EngineOutput output(*match.rules().game_file, seats.size());
    while (const std::optional<std::string> line = engine.next_line_if_any()) output.take_line(*line);
    if (engine.let_exit() && engine.exit_status() != 0) engine.fail(engine.fate());
    try {
        return output.verdict();
    } catch (const protocol::referee::BadMessage& error) {
        engine.fail(fmt::format("{}, and {}", engine.fate(), error.what()));
    }
}

/// An engine may die of a bot that is gone. Were the match void then, a bot could escape a loss by crashing.
EngineOutput::Verdict verdict_against_failed(const std::deque<EngineSeat>& seats) {
    EngineOutput::Verdict verdict{.scores = std::vector<double>(seats.size()),
                                  .player_metrics = std::vector<worlds::NamedValues>(seats.size()),
                                  .end = "bot_dropped"};
    for (const EngineSeat& seat : seats) {
        verdict.ranks.push_back(seat.ending().left_engine_waiting ? 2 : 1);
        verdict.errors.push_back(seat.ending().left_engine_waiting ? -1 : 0);
    }
    return verdict;
}

/// Empty unless the engine reports another seed than it was given.
std::string complaint_about_seed(std::vector<std::string> reported, const std::deque<EngineSeat>& seats,
                                 const Match& match) {
    const worlds::referee::GameFile& file = *match.rules().game_file;
    const worlds::Seed seed = match.setup().seed;
    if (std::ranges::count(reported, seed, support::parse_number<double>) > 0) return {};
    // An engine may repeat what a bot wrote.
    std::erase_if(reported, [&](const std::string& text) {
        return std::ranges::any_of(seats, [&](const EngineSeat& seat) {
            return seat.transcript().mentions("seed=" + text) || seat.transcript().mentions("seed = " + text);
        });
    });
    if (!file.passes_seed() || reported.empty()) return {};
    return fmt::format("the referee of {} was given the seed {}, and reports that it played the seed {}. Change how {} "
                       "passes {{seed}}: some of "
                       "CodinGame's referees take `-seed {{seed}}`, and others `-d seed={{seed}}`. If it takes "
                       "none, leave {{seed}} out",
                       match.rules().name, seed, support::excerpt(reported.back()), file.path);
}

} // namespace

PlayedMatch run_engine(const Match& match, std::span<const Launch> bots, const Limits& limits,
                       RefereeProcess::Options options, bool keeps_record) {
    const support::ScratchFolder folder(StandIn::parent_folder());
    std::deque<StandIn> stand_ins;
    std::vector<std::string> paths;
    while (paths.size() < bots.size()) {
        paths.push_back(stand_ins.emplace_back(folder.path() / fmt::format("bot{}", paths.size() + 1)).path());
        options.launch.observers.unobserved_scripts.insert(paths.back());
    }
    const fs::path record = folder.path() / "replay";
    options.launch = engine_for(std::move(options.launch), match, paths, {{"replay", record}});

    RefereeProcess engine(match, options);
    std::deque<EngineSeat> seats;
    for (SeatId id = 0; id < std::ssize(bots); ++id)
        seats.emplace_back(engine.reactor(), stand_ins[id], with_bot_environment(bots[id], match, id), limits,
                           options.log_folder.empty() ? "" : log_stem(options.log_folder, id, match.setup().names[id]),
                           bots.size());
    PlayedMatch played;
    try {
        played.verdict = hear_out(engine, seats, match);
        let_all_go(seats, engine.reactor());
    } catch (const RefereeFailure&) {
        let_all_go(seats, engine.reactor());
        played.verdict = verdict_against_failed(seats);
        if (std::ranges::count(played.verdict.ranks, 2) == 0) throw;
    }
    played.seed_complaint = complaint_about_seed(played.verdict.seeds, seats, match);
    const auto has_failed = [&](SeatId id) {
        return played.verdict.errors[id] != 0 || seats[id].ending().certainty == Relay::Ending::Certainty::sure;
    };
    // A fault ends many a match at once, and the others' answers are then no longer awaited.
    const auto cut_short = [&](SeatId id) {
        for (SeatId other = 0; other < std::ssize(seats); ++other)
            if (other != id && has_failed(other) &&
                seats[other].transcript().turns().size() + 1 >= seats[id].transcript().turns().size())
                return true;
        return false;
    };
    std::vector<std::optional<worlds::Departure>> faults;
    for (SeatId id = 0; id < std::ssize(seats); ++id)
        faults.push_back(seats[id].fault(id, played.verdict.errors[id], cut_short(id)));
    for (SeatId id = 0; id < std::ssize(seats); ++id)
        played.seats.push_back({std::move(seats[id].transcript()), seats[id].cpu_time(), std::move(faults[id])});
    if (keeps_record && fs::is_regular_file(record))
        played.record = support::read_start_of(record, fs::file_size(record));
    return played;
}

} // namespace arena
