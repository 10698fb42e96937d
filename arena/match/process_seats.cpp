#include "arena/match/process_seats.hpp"

#include "arena/process/orphans.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena {

std::string log_stem(const std::string& folder, SeatId seat, std::string name) {
    constexpr std::size_t max_name_bytes = 64;
    name.resize(std::min(name.size(), max_name_bytes));
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
    return fmt::format("{}/{}-{}", folder, seat, name);
}

std::uint32_t seed_of_seat(worlds::Seed match_seed, SeatId seat) {
    if (worlds::is_wide(match_seed)) {
        // A Feistel network on 31 bits is one to one, so no two seats of a match share a seed.
        const worlds::SeedFunction one_way(match_seed, worlds::SeedUse::seats);
        auto bits = static_cast<std::uint32_t>(seat);
        for (std::uint64_t round = 0; round < 10; ++round) {
            bits ^= static_cast<std::uint16_t>(one_way(round << 32 | bits >> 16));
            bits = (bits << 16 | bits >> 15) & 0x7fffffff;
        }
        return bits;
    }
    // Consecutive values times an odd number never collide below 2^31, so no two seats of a match share a seed.
    const std::uint64_t base = worlds::Hash().add(match_seed).value();
    return static_cast<std::uint32_t>((base + static_cast<std::uint64_t>(seat) * worlds::golden_ratio) & 0x7fffffff);
}

std::vector<std::string> setting_variables(const Match& match) {
    if (!match.rules().tells_settings) return {};
    const worlds::Setup& setup = match.setup();
    std::vector<std::string> variables{
        fmt::format("ARENA_PLAYERS={}", setup.names.size()),
        fmt::format("ARENA_TURN_LIMIT={}", setup.turn_limit.value_or(worlds::max_turn_limit))};
    for (const worlds::Settings::Entry& entry : setup.settings.entries())
        variables.push_back(
            fmt::format("ARENA_SETTING_{}={}", support::upper_case(entry.spec->name), worlds::to_string(entry.value)));
    return variables;
}

Launch with_bot_environment(Launch launch, const Match& match, SeatId seat) {
    launch.environment.insert(launch.environment.end(),
                              {fmt::format("ARENA_GAME={}", match.rules().name), "PYTHONUNBUFFERED=1",
                               fmt::format("ARENA_SEED={}", seed_of_seat(match.setup().seed, seat))});
    std::ranges::move(setting_variables(match), std::back_inserter(launch.environment));
    if (launch.command.empty()) return launch;
    // A name is left to the shell, which looks it up in the bot's own PATH.
    if (auto plain = support::without_needless_shell(launch.command); plain.at(0).find('/') != std::string::npos)
        launch.command = std::move(plain);
    return launch;
}

ProcessSeats::ProcessSeats(const Match& match, std::span<const Launch> launches, const Limits& limits,
                           std::function<void()> check_stop, const std::string& log_folder)
    : stderr_readers_(match.seating().size()), loop_(std::move(check_stop)),
      turn_limit_(match.setup().turn_limit.value_or(worlds::max_turn_limit)) {
    const worlds::Setup& setup = match.setup();
    Limits of_seat = limits;
    if (const std::string& bank = match.rules().time_bank_setting; !bank.empty())
        of_seat.time_bank.emplace(setup.settings.real(bank));
    for (const PlayerId player : match.seating()) {
        const SeatId id = loop_.size();
        loop_.add(with_bot_environment(launches[player], match, id), of_seat,
                  log_folder.empty() ? "" : log_stem(log_folder, id, setup.names[player]));
        if (loop_.seat(id) == nullptr) continue;
        loop_.seat(id)->process().on_stderr([&reader = stderr_readers_[id]](std::string_view bytes) {
            reader.metrics.append(bytes);
            if (reader.capture) reader.capture->append(bytes);
        });
    }
}

void ProcessSeats::answer(Exchange& exchange) {
    loop_.check_stop();
    for (SeatId id = 0; id < loop_.size(); ++id) {
        if (!exchange.deliveries[id].present || loop_.seat(id) == nullptr) continue;
        loop_.seat(id)->begin(exchange, loop_.now());
        loop_.track(id);
    }
    loop_.wait_for_answers(exchange);
    if (exchange.phase == Phase::closing) finish_all(exchange);
    if (stderr_readers_.front().capture) hand_over_stderr(exchange);
    reap_orphans_in_rotation(exchange.turn);
    // Which of two seats failed first within a turn is a matter of timing, and must not show in the result.
    std::ranges::sort(exchange.faults, {}, [](const auto& fault) { return std::pair(fault.seat, fault.status); });
    if (other_answerer_ != nullptr) other_answerer_->answer(exchange);
}

void ProcessSeats::finish_all(Exchange& exchange) {
    for (SeatId id = 0; id < loop_.size(); ++id)
        if (Seat* const seat = loop_.seat(id)) seat->finish(exchange, loop_.now());
    loop_.wait_for_exits(exchange);
    // Also of seats that left earlier, since the turn in which their time ran out is a matter of timing.
    for (SeatId id = 0; id < loop_.size(); ++id)
        if (const Seat* const seat = loop_.seat(id)) seat->note_slow_exit(exchange);
}

void ProcessSeats::keep_stderr() {
    for (StderrReader& reader : stderr_readers_) reader.capture.emplace(stderr_readers_.size());
}

// What a bot wrote before its answer is in the pipe by now, so it always goes with that answer.
void ProcessSeats::hand_over_stderr(Exchange& exchange) {
    loop_.take_in_stderr();
    for (SeatId id = 0; id < loop_.size(); ++id) {
        const bool last = exchange.phase == Phase::closing || exchange.replies[id].attendance == Attendance::gone;
        exchange.deliveries[id].log = stderr_readers_[id].capture->take(last ? 1 : turn_limit_ - exchange.turn + 2);
    }
}

void ProcessSeats::reap_orphans_in_rotation(Turn turn) {
    constexpr Turn turns_between = 32; // It takes system calls, and orphans are rare.
    if (turn == 0 || turn % turns_between != 0) return;
    if (const Seat* const seat = loop_.seat(static_cast<SeatId>(turn / turns_between % loop_.size())))
        seat->process().child().reap_orphans();
    reap_escaped_orphans();
}

Duration ProcessSeats::cpu_time(SeatId id) const {
    return loop_.seat(id) != nullptr ? loop_.seat(id)->process().child().cpu_time() : Duration();
}

} // namespace arena
