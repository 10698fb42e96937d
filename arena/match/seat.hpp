#pragma once

#include "arena/match/exchange.hpp"
#include "arena/match/limits.hpp"
#include "arena/process/bot_process.hpp"

namespace arena {

/// The rules of time and faults for one process. Times are readings of the match's clock, taken before the call.
class Seat {
public:
    Seat(SeatId id, const Limits& limits, std::unique_ptr<BotProcess> process);

    /// Sends its part of the exchange, as far as it may be sent.
    void begin(Exchange& exchange, Duration now);
    /// Takes in what has come, and acts on a deadline that has passed.
    void advance(Exchange& exchange, Duration now);
    /// Sends its last notices and closes its input.
    void see_off(Exchange& exchange, Duration now);

    /// Whether the exchange waits for it.
    bool awaited() const {
        return state_ == State::catching_up || state_ == State::answering || state_ == State::dying;
    }
    bool leaving() const { return state_ == State::leaving; }
    /// When `advance` is due at the latest, while it is awaited or leaving.
    Duration deadline() const { return deadline_; }
    BotProcess& process() const { return *process_; }

private:
    enum class State : std::uint8_t {
        idle,
        catching_up, ///< It owes answers to an earlier exchange, which are thrown away.
        answering,
        dying, ///< Its output has ended; its exit status will explain why.
        leaving,
        ended,
    };

    void ask(Exchange& exchange, Duration now);
    void start_waiting(State state, const Exchange& exchange, Duration now);
    void stop_waiting(Exchange& exchange, Duration now);
    void collect(Exchange& exchange, Duration now);
    void miss_deadline(Exchange& exchange, Duration now);
    void drop(Exchange& exchange, Status status, std::string_view reason);
    void blame(Exchange& exchange, Status status, std::string_view reason) const;
    bool over_budget() const;

    SeatId id_;
    Limits limits_;
    std::unique_ptr<BotProcess> process_;
    State state_ = State::idle;
    std::size_t stale_answers_ = 0;
    std::int64_t silent_turns_ = 0;
    std::string held_notices_;
    Duration waiting_since_{};
    Duration deadline_{};
    Duration time_used_{};
};

} // namespace arena
