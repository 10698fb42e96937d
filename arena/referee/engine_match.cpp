#include "arena/referee/engine_match.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/referee/engine_command.hpp"
#include "arena/referee/engine_seat.hpp"
#include "protocol/referee.hpp"
#include "support/json.hpp"
#include "support/output_file.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_input_bytes = 256 << 20;

/// CodinGame's engine splits a command at its spaces, and the path of a socket must be short.
fs::path parent_of_stand_ins() {
    constexpr std::size_t longest = 64;
    const std::string usual = fs::absolute(fs::temp_directory_path());
    return support::shell_quoted(usual) == usual && usual.size() <= longest ? usual : "/tmp";
}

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
    engine.process().close_input();
    engine.on_wait([&] {
        check_times(seats);
        for (const EngineSeat& seat : seats)
            if (seat.transcript().input_bytes() > max_input_bytes) engine.fail("sent a bot more than 256 MiB");
    });
    EngineOutput output(*match.rules().game_file, seats.size());
    while (const std::optional<std::string> line = engine.next_line_if_any()) output.take_line(*line);
    const Child& child = engine.process().child();
    if (engine.let_exit() && !child.succeeded()) engine.fail(child.fate());
    try {
        return output.verdict();
    } catch (const protocol::referee::BadMessage& error) {
        engine.fail(fmt::format("{}, and {}", child.fate(), error.what()));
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
    const std::uint32_t seed = match.setup().seed;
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

EngineMatch::EngineMatch(const Match& match, std::span<const Launch> bots, const Limits& limits,
                         RefereeProcess::Options options, bool keeps_record) {
    const support::ScratchFolder folder(parent_of_stand_ins());
    std::deque<StandIn> stand_ins;
    std::vector<std::string> paths;
    while (paths.size() < bots.size()) {
        paths.push_back(stand_ins.emplace_back(folder.path() / fmt::format("bot{}", paths.size() + 1)).path());
        options.launch.observers.unobserved_scripts.insert(paths.back());
    }
    const fs::path record = folder.path() / "replay";
    options.launch = engine_for(std::move(options.launch), match, paths, record);

    RefereeProcess engine(match, options);
    std::deque<EngineSeat> seats;
    for (SeatId id = 0; id < std::ssize(bots); ++id)
        seats.emplace_back(engine.reactor(), stand_ins[id], with_bot_environment(bots[id], match, id), limits,
                           options.log_folder.empty() ? "" : log_stem(options.log_folder, id, match.setup().names[id]),
                           bots.size());
    try {
        verdict_ = hear_out(engine, seats, match);
        let_all_go(seats, engine.reactor());
    } catch (const RefereeFailure&) {
        let_all_go(seats, engine.reactor());
        verdict_ = verdict_against_failed(seats);
        if (std::ranges::count(verdict_.ranks, 2) == 0) throw;
    }
    seed_complaint_ = complaint_about_seed(verdict_.seeds, seats, match);
    const auto has_failed = [&](SeatId id) {
        return verdict_.errors[id] != 0 || seats[id].ending().certainty == Relay::Ending::Certainty::sure;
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
        faults.push_back(seats[id].fault(id, verdict_.errors[id], cut_short(id)));
    for (SeatId id = 0; id < std::ssize(seats); ++id)
        seats_.push_back({std::move(seats[id].transcript()), seats[id].cpu_time(), std::move(faults[id])});
    if (keeps_record && fs::is_regular_file(record)) record_ = support::read_start_of(record, fs::file_size(record));
}

void EngineMatch::answer(Exchange& exchange) {
    for (std::size_t id = 0; id < seats_.size(); ++id) {
        auto& [transcript, cpu_time, fault] = seats_[id];
        const auto turns = std::ssize(transcript.turns());
        Delivery& delivery = exchange.deliveries[id];
        if (exchange.phase == Phase::opening && turns == 0) delivery.log = transcript.take_last_log();
        if (exchange.phase == Phase::closing || exchange.turn > turns) continue;
        if (exchange.phase == Phase::turn) {
            const Transcript::Entry& entry = transcript.turns()[exchange.turn - 1];
            exchange.replies[id].lines = entry.answers;
            delivery.asked = exchange.offers[id].answers_owed > 0;
            if (delivery.asked) delivery.elapsed = entry.elapsed;
            delivery.log = entry.log;
        }
        if (!fault || exchange.turn < turns) continue;
        exchange.faults.push_back(*fault);
        if (exchange.replies[id].lines.size() < exchange.offers[id].answers_owed)
            exchange.replies[id].attendance = Attendance::gone;
    }
    if (exchange.phase != Phase::closing) exchange.referee_message = message_after(exchange.turn);
}

std::string EngineMatch::message_after(Turn turn) const {
    std::string asks;
    for (std::size_t id = 0; id < seats_.size(); ++id) {
        const std::deque<Transcript::Entry>& turns = seats_[id].transcript.turns();
        if (turn >= std::ssize(turns)) continue;
        const Transcript::Entry& entry = turns[turn];
        // What a bot did not answer was only a notice, unless that is its fault.
        const bool failed_here =
            seats_[id].fault && seats_[id].fault->status != Status::ok && turn + 1 == std::ssize(turns);
        asks += fmt::format(R"({}{{"player":{},"lines":{},"send":)", asks.empty() ? "" : ",", id,
                            std::max<std::size_t>(entry.answers.size(), failed_here ? 1 : 0));
        json::append_string(asks, entry.sent.empty() || entry.sent.ends_with('\n') ? entry.sent : entry.sent + '\n');
        asks += '}';
    }
    if (!asks.empty()) return R"({"ask":[)" + asks + "]}";
    return json::to_text(json::object{{"end", verdict_.end},
                                      {"ranks", json::array(verdict_.ranks.begin(), verdict_.ranks.end())},
                                      {"scores", json::array(verdict_.scores.begin(), verdict_.scores.end())}});
}

void EngineMatch::complete(Result& result) const {
    result.metrics = verdict_.metrics;
    result.referee_has_seed &= seed_complaint_.empty();
    for (std::size_t id = 0; id < seats_.size(); ++id) {
        result.players[id].metrics = verdict_.player_metrics[id];
        // Some engines talk to their bots through files.
        if (seats_[id].transcript.turns().empty() && !seats_[id].fault) result.players[id].turns_answered.reset();
    }
}

} // namespace arena
