#pragma once

#include "arena/match/awake_clock.hpp"
#include "arena/match/seat.hpp"

#include <functional>
#include <span>

namespace arena {

/// The one place where the arena waits for bots. It owns some seats and their clock. Start something on a seat, `track`
/// it, and then wait: all seats are served at once, on the calling thread.
class SeatLoop {
public:
    /// The seats that are still awaited, and for how long they have been.
    using WaitListener = std::function<void(std::span<const SeatId> seats, Duration waited)>;

    /// `check_stop` is called at least every 50 ms of a wait. It throws to give up.
    explicit SeatLoop(std::function<void()> check_stop) : check_stop_(std::move(check_stop)) {}
    SeatLoop(const SeatLoop&) = delete;
    SeatLoop& operator=(const SeatLoop&) = delete;
    ~SeatLoop();

    /// Starts the next seat's process. A launch with no command gives a null seat.
    void add(const Launch& launch, const Limits& limits, const std::string& log_stem);
    SeatId size() const { return static_cast<SeatId>(seats_.size()); }
    Seat* seat(SeatId id) const { return seats_[id].get(); }
    Reactor& reactor() { return reactor_; }
    Duration now() { return clock_.now(); }
    void check_stop() const { check_stop_(); }

    void track(SeatId id) {
        if (seats_[id]->awaited()) awaited_.push_back(id);
        if (seats_[id]->exiting()) exiting_.push_back(id);
    }
    /// Until no tracked seat is awaited. Those that are exiting are served, but not waited for.
    void wait_for_answers(Exchange& exchange);
    /// Until no seat is exiting.
    void wait_for_exits(Exchange& exchange);
    /// Called every 50 ms while a wait drags on. It may throw, to give up.
    void on_wait(WaitListener listener) { wait_listener_ = std::move(listener); }
    /// Takes in what the bots have written to standard error.
    void take_in_stderr();
    /// That, and waits briefly for those that are exiting.
    void settle();

private:
    void poll_briefly(Exchange& exchange);
    /// Until `awaited_` is empty.
    void sleep_until_done(Exchange& exchange);
    /// Takes the seats that are done off the list, and returns the next deadline of the others.
    Duration advance_all(Exchange& exchange, std::vector<SeatId>& seats, Duration now);

    std::function<void()> check_stop_;
    Reactor reactor_;
    AwakeClock clock_;
    std::vector<std::unique_ptr<Seat>> seats_;
    std::vector<SeatId> awaited_;
    std::vector<SeatId> exiting_;
    std::vector<SeatId> ready_; ///< They have output, or have exited.
    bool answers_come_quickly_ = false;
    bool may_poll_ = true; ///< With Python in every turn, polling took a quarter of all processor time.
    WaitListener wait_listener_;
};

} // namespace arena
