#include "arena/match/seat_loop.hpp"

#include <sched.h>

namespace arena {
namespace {

/// So that signals, keys and a stalled arena are noticed.
constexpr Duration longest_sleep = std::chrono::milliseconds(50);
constexpr Duration quick_answer_gap = std::chrono::microseconds(150);
/// Three pipes and the exit.
constexpr std::size_t watches_per_seat = 4;

} // namespace

SeatLoop::~SeatLoop() {
    for (const auto& seat : seats_)
        if (seat) seat->process().child().kill_group(); // So that they die side by side.
}

void SeatLoop::add(const Launch& launch, const Limits& limits, const std::string& log_stem) {
    check_stop_();
    const SeatId id = size();
    if (launch.fork_servers != nullptr) may_poll_ = false;
    std::unique_ptr<Seat> seat;
    if (!launch.command.empty())
        seat = std::make_unique<Seat>(
            id, limits, std::make_unique<BotProcess>(reactor_, launch, log_stem, [this, id] { ready_.push_back(id); }));
    seats_.push_back(std::move(seat));
}

void SeatLoop::wait_for_answers(Exchange& exchange) {
    if (may_poll_ && answers_come_quickly_) poll_briefly(exchange);
    sleep_until_done(exchange);
    if (exiting_.empty()) return;
    reactor_.poll(seats_.size());
    advance_all(exchange, exiting_, clock_.now());
}

void SeatLoop::wait_for_exits(Exchange& exchange) {
    exiting_.clear();
    for (SeatId id = 0; id < size(); ++id)
        if (seats_[id] && seats_[id]->exiting()) awaited_.push_back(id);
    sleep_until_done(exchange);
}

// Most of a turn goes on waking processes. While answers come within 150 µs of each other, poll and yield, so that the
// arena's core never sleeps. One slower answer ends the polling, so a thinking bot has the cores to itself. Pinning was
// 7-14% slower; SCHED_BATCH was 19 times slower beside busy processes.
void SeatLoop::poll_briefly(Exchange& exchange) {
    Duration last_answer = clock_.now();
    std::size_t kept = 0; // Each pass moves the seats that are still awaited to the front.
    for (std::size_t next = 0; next < awaited_.size();) {
        const Duration now = clock_.now();
        Seat& seat = *seats_[awaited_[next]];
        seat.advance(exchange, now);
        if (!seat.awaited()) {
            last_answer = now;
        } else if (now - last_answer > quick_answer_gap) {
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

Duration SeatLoop::advance_all(Exchange& exchange, std::vector<SeatId>& seats, Duration now) {
    Duration deadline = Duration::max();
    std::erase_if(seats, [&](SeatId id) {
        Seat& seat = *seats_[id];
        seat.advance(exchange, now);
        if (seat.awaited()) seat.process().await_output();
        if (!seat.awaited() && !seat.exiting()) return true;
        deadline = std::min(deadline, seat.deadline());
        return false;
    });
    return deadline;
}

void SeatLoop::sleep_until_done(Exchange& exchange) {
    if (awaited_.empty()) return;
    const Duration start = clock_.now();
    Duration now = start;
    Duration next_report = start + longest_sleep;
    Duration deadline = advance_all(exchange, awaited_, now);
    answers_come_quickly_ = true;

    // Seats that are done are taken off the end only, so a wake-up costs the same however many seats there are.
    const auto all_done = [&] {
        while (!awaited_.empty() && !seats_[awaited_.back()]->awaited() && !seats_[awaited_.back()]->exiting())
            awaited_.pop_back();
        return awaited_.empty();
    };
    while (!all_done()) {
        check_stop_();
        const Duration sleep = std::min(deadline, next_report) - now;
        if (ready_.empty()) reactor_.wait(sleep);
        const Duration before = std::exchange(now, clock_.now(sleep));
        if (now - before > quick_answer_gap) answers_come_quickly_ = false;

        deadline = std::min(deadline, advance_all(exchange, ready_, now));
        ready_.clear();
        if (now < deadline && now < next_report) continue;
        reactor_.poll(watches_per_seat * seats_.size()); // No deadline is acted on before all news is in.
        advance_all(exchange, exiting_, now);
        deadline = advance_all(exchange, awaited_, now);
        if (now < next_report) continue;
        next_report = now + longest_sleep;
        if (wait_listener_ && !awaited_.empty()) wait_listener_(awaited_, now - start);
    }
}

void SeatLoop::take_in_stderr() { reactor_.poll(watches_per_seat * seats_.size()); }

void SeatLoop::settle() {
    take_in_stderr();
    if (!awaited_.empty()) return;
    // A long exit timeout must not hold up the display. What is left of it runs on after the pause.
    Duration now = clock_.now();
    const Duration give_up = now + std::chrono::milliseconds(250);
    Exchange none; // A seat that is exiting has no part in one.
    while (true) {
        const Duration deadline = advance_all(none, exiting_, now);
        if (exiting_.empty() || now >= give_up) return;
        check_stop_();
        const Duration sleep = std::min(deadline - now, longest_sleep);
        reactor_.wait(sleep);
        now = clock_.now(sleep);
    }
}

} // namespace arena
