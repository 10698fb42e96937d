#pragma once

#include "arena/match/cpu_timer.hpp"
#include "arena/match/exchange.hpp"
#include "arena/match/limits.hpp"
#include "arena/process/bot_process.hpp"

namespace arena {

/// Whether the exchange gets the startup timeout. A seat's first request does too, whichever turn it comes on.
bool is_startup(const Limits& limits, const Exchange& exchange);
/// The time for the answers of an exchange, for a seat that has used so much of its budget. Nothing: no limit.
std::optional<Duration> time_allowed(const Limits& limits, bool starting, Duration used);

/// The rules of time and faults for one process. It never waits and never reads a clock: a `SeatLoop` calls `advance`
/// when there is output or the deadline has come, with a reading taken before the call. Output is always read before
/// a deadline is acted on, so an answer that is already in the pipe is on time however late the arena wakes.
/// Under --clock cpu the deadline is only the next look at its `CpuTimer`, and an answer is late if it took too much.
class Seat {
public:
    Seat(SeatId id, const Limits& limits, std::unique_ptr<BotProcess> process);

    /// Sends its part of the exchange, as far as it may be sent.
    void begin(Exchange& exchange, Duration now);
    /// Takes in what has come, and acts on a deadline that has passed.
    void advance(Exchange& exchange, Duration now);
    /// Sends its last notices, closes its input and gives it the exit timeout.
    void finish(Exchange& exchange, Duration now);
    /// Once it has ended: adds a note to the exchange if it had to be killed at the exit timeout.
    void note_slow_exit(Exchange& exchange) const;

    /// For trying a bot outside a match. Collects as many lines as the offer is owed, but the deadline makes the seat
    /// only `late`, the end of its output only `gone`, and neither is a fault or changes what it is asked next.
    void listen(const Exchange& exchange, Duration now, Duration deadline);
    /// Kills it at the deadline, unless it has exited by then.
    void await_exit(Duration deadline);

    /// Whether the exchange waits for it.
    bool awaited() const { return reading() || state_ == State::output_ended; }
    bool exiting() const { return state_ == State::exiting; }
    bool killed_at_exit_deadline() const { return killed_at_exit_deadline_; }
    /// When `advance` is due at the latest, while it is awaited or exiting.
    Duration deadline() const { return deadline_; }
    BotProcess& process() const { return *process_; }

private:
    enum class State : std::uint8_t {
        idle,
        /// It owes answers to an earlier exchange. They are thrown away, since the world has moved on, and it is sent
        /// nothing until they come, so that one long pause does not leave it behind for the rest of the match.
        catching_up,
        answering,
        listening,
        /// The pipe closes a moment before the exit status is known, and the status is what explains a crash.
        output_ended,
        /// Its input is closed. The match goes on without waiting for it, until the closing.
        exiting,
        ended,
    };

    bool reading() const {
        return state_ == State::catching_up || state_ == State::answering || state_ == State::listening;
    }
    void ask(Exchange& exchange, Duration now);
    void start_waiting(State state, const Exchange& exchange, Duration now);
    std::optional<Duration> time_for(const Exchange& exchange);
    void take_greeting(const Exchange& exchange, Duration now);
    void stop_waiting(Exchange& exchange, Duration now);
    /// Under --clock cpu, it moves the deadline on if there is time left.
    bool out_of_time(Duration now);
    void collect(Exchange& exchange, Duration now);
    /// Counts a line that has come, and returns whether it ends an answer.
    bool count_line(std::string_view line);
    bool answer_is_too_long() const { return unended_lines_ >= protocol::max_lines_until; }
    void miss_deadline(Exchange& exchange, Duration now);
    void reach_end_of_output(Exchange& exchange, Duration now);
    void drop(Exchange& exchange, Status status, std::string_view reason);
    void blame(Exchange& exchange, Status status, std::string_view reason) const;
    bool over_budget() const;

    SeatId id_;
    Limits limits_;
    std::unique_ptr<BotProcess> process_;
    std::optional<CpuTimer> cpu_timer_;
    State state_ = State::idle;
    std::size_t stale_answers_ = 0;
    std::optional<std::string> until_; ///< Of the latest request that it was sent, whose answer may be stale by now.
    std::size_t unended_lines_ = 0;    ///< Of that answer so far.
    std::int64_t silent_turns_ = 0;
    std::string held_notices_;
    Duration waiting_since_{};
    Duration deadline_{};
    Duration time_used_{};
    Duration taken_from_bank_{};
    bool asked_before_ = false;
    bool killed_at_exit_deadline_ = false;
};

/// The `detail` of a fault. Turn 0 is the opening.
std::string fault_detail(Turn turn, SeatId id, std::string_view reason, std::string_view standard_error);
std::string fault_detail(std::string_view sentence, std::string_view standard_error);

} // namespace arena
