#include "arena/match/process_seats.hpp"

#include "worlds/hash.hpp"

#include <sched.h>

namespace arena {
namespace {

/// The longest sleep, so that signals, keys and a stalled arena are noticed.
constexpr Duration slice = std::chrono::milliseconds(50);
/// Sleeping and waking cost more than a quick bot's answer. Answers that come closer together than this are polled for.
constexpr Duration quick = std::chrono::microseconds(150);

std::string log_stem(const std::string& folder, SeatId seat, std::string name) {
    constexpr std::size_t max_name_bytes = 64;
    name.resize(std::min(name.size(), max_name_bytes));
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
    return fmt::format("{}/{}-{}", folder, seat, name);
}

} // namespace

std::uint32_t seed_of_seat(std::uint32_t match_seed, SeatId seat) {
    // Consecutive values times an odd number never collide below 2^31, so no two seats of a match share a seed.
    const std::uint64_t base = worlds::Hash().add(match_seed).value();
    return static_cast<std::uint32_t>((base + static_cast<std::uint64_t>(seat) * worlds::golden_ratio) & 0x7fffffff);
}

Launch with_bot_environment(Launch launch, std::string_view game, std::uint32_t seat_seed) {
    launch.environment.insert(launch.environment.end(), {fmt::format("ARENA_GAME={}", game), "PYTHONUNBUFFERED=1",
                                                         fmt::format("ARENA_SEED={}", seat_seed)});
    return launch;
}

ProcessSeats::ProcessSeats(const Match& match, std::span<const Launch> launches, const Limits& limits,
                           std::function<void()> check_stop, const std::string& log_folder)
    : check_stop_(std::move(check_stop)) {
    const worlds::Setup& setup = match.setup();
    seats_.reserve(match.seating().size());
    for (const PlayerId player : match.seating()) {
        check_stop_();
        const auto id = static_cast<SeatId>(seats_.size());
        if (launches[player].command.empty()) {
            seats_.emplace_back();
            continue;
        }
        seats_.push_back(std::make_unique<Seat>(
            id, limits,
            std::make_unique<BotProcess>(
                reactor_, with_bot_environment(launches[player], match.rules().name, seed_of_seat(setup.seed, id)),
                log_folder.empty() ? "" : log_stem(log_folder, id, setup.names[player]),
                [this, id] { with_news_.push_back(id); })));
    }
}

ProcessSeats::~ProcessSeats() {
    for (const auto& seat : seats_)
        if (seat) seat->process().child().kill_group(); // So that they die side by side.
}

void ProcessSeats::answer(Exchange& exchange) {
    check_stop_();
    for (SeatId id = 0; id < std::ssize(seats_); ++id) {
        if (!exchange.deliveries[id].present || !seats_[id]) continue;
        seats_[id]->begin(exchange, clock_.now());
        if (seats_[id]->awaited()) awaited_.push_back(id);
        if (seats_[id]->leaving()) leaving_.push_back(id);
    }
    if (answers_come_quickly_) poll_briefly(exchange);
    sleep_until_done(exchange, awaited_);

    if (exchange.phase == Phase::closing) {
        leaving_.clear();
        for (SeatId id = 0; id < std::ssize(seats_); ++id) {
            if (!seats_[id]) continue;
            seats_[id]->see_off(exchange, clock_.now());
            if (seats_[id]->leaving()) leaving_.push_back(id);
        }
        sleep_until_done(exchange, leaving_);
    } else if (!leaving_.empty()) {
        reactor_.poll(seats_.size());
        sweep(exchange, leaving_, clock_.now());
    }
    // Which of two seats failed first within a turn is a matter of timing, and must not show in the result.
    std::ranges::sort(exchange.faults, {}, &worlds::Departure::seat);
    if (stand_in_ != nullptr) stand_in_->answer(exchange);
}

void ProcessSeats::poll_briefly(Exchange& exchange) {
    Duration last_answer = clock_.now();
    std::size_t kept = 0;
    for (std::size_t next = 0; next < awaited_.size();) {
        const Duration now = clock_.now();
        Seat& seat = *seats_[awaited_[next]];
        seat.advance(exchange, now);
        if (!seat.awaited()) {
            last_answer = now;
        } else if (now - last_answer > quick) {
            awaited_.erase(awaited_.begin() + std::ptrdiff_t(kept), awaited_.begin() + std::ptrdiff_t(next));
            return;
        } else {
            awaited_[kept++] = awaited_[next];
            sched_yield(); // A bot on this core goes first.
        }
        if (++next < awaited_.size()) continue;
        awaited_.resize(std::exchange(kept, 0));
        next = 0;
    }
}

Duration ProcessSeats::sweep(Exchange& exchange, std::vector<SeatId>& seats, Duration now) {
    Duration deadline = Duration::max();
    std::erase_if(seats, [&](SeatId id) {
        Seat& seat = *seats_[id];
        seat.advance(exchange, now);
        if (seat.awaited()) seat.process().await_output();
        if (!seat.awaited() && !seat.leaving()) return true;
        deadline = std::min(deadline, seat.deadline());
        return false;
    });
    return deadline;
}

void ProcessSeats::sleep_until_done(Exchange& exchange, std::vector<SeatId>& watched) {
    if (watched.empty()) return;
    const Duration start = clock_.now();
    Duration now = start;
    Duration next_report = start + slice;
    Duration deadline = sweep(exchange, watched, now);
    answers_come_quickly_ = true;

    // Seats that are done are taken off the end only, so a wake-up costs the same however many seats there are.
    const auto all_done = [&] {
        while (!watched.empty() && !seats_[watched.back()]->awaited() && !seats_[watched.back()]->leaving())
            watched.pop_back();
        return watched.empty();
    };
    while (!all_done()) {
        check_stop_();
        const Duration nap = std::min(deadline, next_report) - now;
        if (with_news_.empty()) reactor_.wait(nap);
        const Duration before = std::exchange(now, clock_.now(nap));
        if (now - before > quick) answers_come_quickly_ = false;

        deadline = std::min(deadline, sweep(exchange, with_news_, now));
        with_news_.clear();
        if (now < deadline && now < next_report) continue;
        reactor_.poll(4 * seats_.size());
        sweep(exchange, leaving_, now);
        deadline = sweep(exchange, watched, now);
        if (now < next_report) continue;
        next_report = now + slice;
        if (wait_listener_ && !awaited_.empty()) wait_listener_(awaited_, now - start);
    }
}

void ProcessSeats::settle() {
    reactor_.poll(4 * seats_.size());
    if (!awaited_.empty()) return;
    Exchange none; // A seat that is leaving has no part in one.
    sleep_until_done(none, leaving_);
}

} // namespace arena
