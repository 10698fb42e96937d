#pragma once

#include "arena/match/awake_clock.hpp"
#include "arena/match/match.hpp"
#include "arena/match/seat.hpp"

#include <functional>

namespace arena {

/// The ARENA_SEED of a seat.
std::uint32_t seed_of_seat(std::uint32_t match_seed, SeatId seat);
/// `launch` with the environment that every bot is promised.
Launch with_bot_environment(Launch launch, std::string_view game, std::uint32_t seat_seed);

/// Answers from one child process a seat. The closing exchange ends them all.
class ProcessSeats final : public Answerer {
public:
    /// The seats that are still awaited, and for how long they have been.
    using WaitListener = std::function<void(std::span<const SeatId> seats, Duration waited)>;

    /// `launches` has an entry per player. With a `log_folder`, each seat's streams are copied there.
    /// `check_stop` is called before every exchange and during every wait. It throws to give the match up.
    ProcessSeats(const Match& match, std::span<const Launch> launches, const Limits& limits,
                 std::function<void()> check_stop, const std::string& log_folder = {});
    ProcessSeats(const ProcessSeats&) = delete;
    ProcessSeats& operator=(const ProcessSeats&) = delete;
    ~ProcessSeats() override;

    void answer(Exchange& exchange) override;
    /// A launch with no command starts nothing. `stand_in` answers for such seats, after the processes have.
    void leave_the_rest_to(Answerer* stand_in) { stand_in_ = stand_in; }
    /// Called every 50 ms while an exchange drags on. It may throw, to give the match up.
    void on_wait(WaitListener listener) { wait_listener_ = std::move(listener); }
    /// Before a pause: takes in what the bots have written to standard error, and sees off those that are leaving.
    void settle();
    /// The last few kilobytes, raw.
    std::string_view stderr_tail(SeatId seat) const {
        return seats_[seat] ? seats_[seat]->process().stderr_tail() : std::string_view();
    }
    void on_stderr(SeatId seat, std::function<void(std::string_view)> listener) {
        if (seats_[seat]) seats_[seat]->process().on_stderr(std::move(listener));
    }
    /// Known once the seat has been ended.
    Duration cpu_time(SeatId seat) const {
        return seats_[seat] ? seats_[seat]->process().child().cpu_time() : Duration();
    }

private:
    void poll_briefly(Exchange& exchange);
    /// Until no seat in `watched` is awaited or leaving. It empties that list.
    void sleep_until_done(Exchange& exchange, std::vector<SeatId>& watched);
    /// Advances the seats, and returns their next deadline.
    Duration sweep(Exchange& exchange, std::vector<SeatId>& seats, Duration now);

    std::function<void()> check_stop_;
    Reactor reactor_;
    AwakeClock clock_;
    std::vector<std::unique_ptr<Seat>> seats_; ///< Null where there is no process.
    std::vector<SeatId> awaited_;
    std::vector<SeatId> leaving_;
    std::vector<SeatId> with_news_;
    bool answers_come_quickly_ = false;
    WaitListener wait_listener_;
    Answerer* stand_in_ = nullptr;
};

} // namespace arena
