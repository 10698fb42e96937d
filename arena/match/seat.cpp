#include "arena/match/seat.hpp"

#include "arena/match/stderr_capture.hpp"
#include "arena/process/run_to_end.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

constexpr std::size_t max_unread_bytes = 16 << 20;
constexpr std::size_t max_answer_bytes_per_exchange = 64 << 20;
constexpr std::size_t stderr_lines_in_detail = 6;

using Output = BotProcess::Output;

/// Under --clock cpu: for how long a seat may neither compute nor answer.
Duration sleep_allowed(Duration allowed) { return 2 * allowed + std::chrono::seconds(1); }

std::string last_line_wanted(const std::string& until) {
    return until.empty() ? "an empty line" : fmt::format("a line that begins with '{}'", support::excerpt(until));
}

} // namespace

bool is_startup(const Limits& limits, const Exchange& exchange) {
    return exchange.phase != Phase::closing && exchange.turn <= limits.startup_turns;
}

std::optional<Duration> time_allowed(const Limits& limits, bool starting, Duration used) {
    if (limits.timeout.count() == 0) return std::nullopt;
    const Duration timeout = starting ? limits.startup_timeout : limits.timeout;
    return limits.time_budget ? std::min(timeout, std::chrono::ceil<Duration>(*limits.time_budget) - used) : timeout;
}

Seat::Seat(SeatId id, const Limits& limits, std::unique_ptr<BotProcess> process)
    : id_(id), limits_(limits), process_(std::move(process)) {
    // Only the stand-in for a bot that forfeits has no supervisor.
    if (limits.clock == Clock::cpu && process_->child().supervised()) cpu_timer_.emplace(process_->child());
}

void Seat::begin(Exchange& exchange, Duration now) {
    const worlds::Offer& offer = exchange.offers[id_];
    held_notices_ += offer.notices;
    if (exchange.deliveries[id_].leaving) {
        finish(exchange, now);
    } else if (stale_answers_ == 0) {
        ask(exchange, now);
    } else if (offer.answers_owed > 0) {
        start_waiting(State::catching_up, exchange, now);
        if (silent_turns_ >= limits_.patience) {
            deadline_ = now;
            if (cpu_timer_) cpu_timer_->start(now, {}, {});
        }
        advance(exchange, now);
    }
}

void Seat::ask(Exchange& exchange, Duration now) {
    const worlds::Offer& offer = exchange.offers[id_];
    silent_turns_ = 0;
    if (process_->unsent_bytes() >= max_unread_bytes) {
        drop(exchange, Status::disqualified, "left 16 MiB of requests unread; read them, or close standard input");
        return;
    }
    if (!held_notices_.empty()) process_->send(held_notices_);
    process_->send_now(offer.requests);
    held_notices_.clear();
    if (offer.answers_owed == 0) return;
    exchange.deliveries[id_].asked = true;
    until_ = offer.until;
    start_waiting(State::answering, exchange, now);
}

void Seat::start_waiting(State state, const Exchange& exchange, Duration now) {
    state_ = state;
    waiting_since_ = now;
    // A turn that waits for an old answer gives it a whole timeout, whatever the seat has used since it was late.
    if (cpu_timer_ && state == State::catching_up) time_used_ += cpu_timer_->measure_and_take();
    const std::optional<Duration> allowed = time_for(exchange);
    deadline_ = allowed ? now + *allowed : Duration::max();
    if (!cpu_timer_) return;
    cpu_timer_->start(now, allowed.value_or(Duration::max()), allowed ? sleep_allowed(*allowed) : Duration::max());
    if (allowed) deadline_ = cpu_timer_->next_look();
}

std::optional<Duration> Seat::time_for(const Exchange& exchange) {
    if (process_->owes_greeting()) return time_allowed(limits_, true, {});
    const bool starting = !std::exchange(asked_before_, true) || is_startup(limits_, exchange);
    if (!limits_.time_bank || limits_.timeout.count() == 0) return time_allowed(limits_, starting, time_used_);
    // The bank pays for a slow start too.
    const Duration allowed = limits_.timeout + std::chrono::ceil<Duration>(*limits_.time_bank) - taken_from_bank_;
    return limits_.time_budget ? std::min(allowed, std::chrono::ceil<Duration>(*limits_.time_budget) - time_used_)
                               : allowed;
}

void Seat::take_greeting(const Exchange& exchange, Duration now) {
    process_->note_greeting();
    if (state_ == State::listening) return;
    if (cpu_timer_) cpu_timer_->measure_and_take();
    start_waiting(state_, exchange, now);
}

void Seat::listen(const Exchange& exchange, Duration now, Duration deadline) {
    until_ = exchange.offers[id_].until;
    state_ = State::listening;
    waiting_since_ = now;
    deadline_ = deadline;
}

void Seat::stop_waiting(Exchange& exchange, Duration now) {
    const Duration elapsed = cpu_timer_ ? cpu_timer_->take() : now - waiting_since_;
    time_used_ += elapsed;
    if (limits_.time_bank)
        taken_from_bank_ = std::min(taken_from_bank_ + std::max(elapsed - limits_.timeout, Duration()),
                                    std::chrono::ceil<Duration>(*limits_.time_bank));
    if (state_ != State::catching_up) exchange.deliveries[id_].elapsed = elapsed;
    state_ = State::idle;
}

bool Seat::out_of_time(Duration now) {
    if (now < deadline_) return false;
    if (!cpu_timer_ || cpu_timer_->expired(now)) return true;
    deadline_ = cpu_timer_->next_look();
    return false;
}

bool Seat::over_budget() const { return limits_.time_budget && time_used_ >= *limits_.time_budget; }

void Seat::advance(Exchange& exchange, Duration now) {
    if (reading()) collect(exchange, now);
    if (!process_->exited() && now < deadline_) return;
    if (state_ == State::output_ended) {
        process_->end();
        const Child& child = process_->child();
        const std::string what = process_->exited() || child.ended_by_itself() ? child.fate() : "closed its output";
        if (const std::string breach = child.breach(); !breach.empty())
            drop(exchange, Status::disqualified, breach);
        else
            drop(exchange, Status::crashed, what + " while it owed an answer");
    } else if (state_ == State::exiting && (process_->exited() || out_of_time(now))) {
        const bool had_exited = process_->child().has_exited();
        process_->end();
        killed_at_exit_deadline_ = !had_exited && !process_->child().ended_by_itself();
        state_ = State::ended;
    }
}

void Seat::collect(Exchange& exchange, Duration now) {
    protocol::Lines& answers = exchange.replies[id_].lines;
    bool measured = false; // Once for all the lines that are there.
    while (reading()) {
        std::string_view line;
        const Output output = process_->next_line(line);
        if (output == Output::pending) {
            if (process_->unsent_bytes() > 0) process_->flush();
            if (out_of_time(now)) miss_deadline(exchange, now);
            return;
        }
        if (output == Output::line && process_->owes_greeting()) {
            take_greeting(exchange, now);
            continue;
        }
        const bool ends_answer = output == Output::line && count_line(line);
        if (output == Output::ended) {
            reach_end_of_output(exchange, now);
        } else if (output == Output::too_long) {
            drop(exchange, Status::disqualified, "wrote a line of more than 1 MiB");
        } else if (answer_is_too_long()) {
            drop(exchange, Status::disqualified,
                 fmt::format("wrote {} lines without {}", unended_lines_, last_line_wanted(*until_)));
        } else if (state_ == State::catching_up) {
            if (!ends_answer || --stale_answers_ > 0) continue;
            if (cpu_timer_) cpu_timer_->measure();
            stop_waiting(exchange, now);
            ask(exchange, now);
        } else if (answers.bytes() + line.size() > max_answer_bytes_per_exchange) {
            drop(exchange, Status::disqualified, "wrote more than 64 MiB of answers in one turn");
        } else if (cpu_timer_ && !std::exchange(measured, true) && cpu_timer_->overspent()) {
            miss_deadline(exchange, now);
            if (ends_answer) --stale_answers_;
        } else {
            answers.push_back(line);
            if (until_ ? ends_answer : answers.size() == exchange.offers[id_].answers_owed) stop_waiting(exchange, now);
        }
    }
}

bool Seat::count_line(std::string_view line) {
    const bool ends_answer = !until_ || protocol::ends_answer(line, *until_);
    unended_lines_ = ends_answer ? 0 : unended_lines_ + 1;
    return ends_answer;
}

void Seat::miss_deadline(Exchange& exchange, Duration now) {
    worlds::Reply& reply = exchange.replies[id_];
    reply.attendance = state_ == State::catching_up ? Attendance::busy : Attendance::late;
    if (state_ == State::listening) return stop_waiting(exchange, now);
    const worlds::Offer& offer = exchange.offers[id_];
    if (state_ == State::answering) stale_answers_ = offer.answers_owed - offer.answers_in(reply.lines);
    if (exchange.phase == Phase::turn) ++silent_turns_;
    stop_waiting(exchange, now);
    if (over_budget())
        drop(exchange, Status::timed_out, fmt::format("used up its time budget of {} s", limits_.time_budget->count()));
    else if (process_->owes_greeting())
        drop(exchange, Status::timed_out, fmt::format("did not start in {} ms", limits_.startup_timeout.count()));
    else if (limits_.time_bank)
        drop(exchange, Status::timed_out,
             fmt::format("took more than {} ms, and overdrew its time bank of {} s", limits_.timeout.count(),
                         limits_.time_bank->count()));
}

void Seat::reach_end_of_output(Exchange& exchange, Duration now) {
    const bool owed = state_ != State::listening;
    stop_waiting(exchange, now);
    if (!owed) {
        exchange.replies[id_].attendance = Attendance::gone;
        return;
    }
    state_ = State::output_ended;
    deadline_ = now + time_for_exit_status;
    // A bot may close its output on the last message, and then save.
    if (exchange.phase == Phase::closing) deadline_ = std::max(deadline_, now + limits_.exit_timeout);
}

void Seat::finish(Exchange& exchange, Duration now) {
    if (state_ != State::idle) return;
    for (std::string_view line;
         stale_answers_ > 0 && !answer_is_too_long() && process_->next_line(line) == Output::line;)
        if (count_line(line)) --stale_answers_;
    if (const std::string breach = process_->child().breach(); !breach.empty()) {
        blame(exchange, Status::disqualified, breach);
    } else if (stale_answers_ > 0 && silent_turns_ >= std::max(limits_.patience, 1)) {
        const std::string_view partial = process_->partial_line();
        blame(exchange, Status::timed_out,
              fmt::format("gave no answer for {} turn{}{}. Every request needs {}, and the output must be "
                          "flushed after it",
                          silent_turns_, silent_turns_ == 1 ? "" : "s",
                          partial.empty() ? "" : fmt::format(", only '{}' with no line end", support::excerpt(partial)),
                          until_ ? last_line_wanted(*until_) : "one line"));
    }
    process_->send(held_notices_);
    process_->close_input();
    await_exit(now + limits_.exit_timeout);
    if (cpu_timer_) {
        cpu_timer_->measure_and_take();
        cpu_timer_->start(now, limits_.exit_timeout, limits_.exit_timeout);
        deadline_ = std::min(deadline_, cpu_timer_->next_look());
    }
    advance(exchange, now);
}

void Seat::await_exit(Duration deadline) {
    state_ = State::exiting;
    deadline_ = deadline;
}

void Seat::note_slow_exit(Exchange& exchange) const {
    if (!killed_at_exit_deadline_ || limits_.exit_timeout.count() == 0) return;
    exchange.faults.push_back({id_, Status::ok,
                               fmt::format("seat {} was still running {} ms after its input was closed, and was "
                                           "killed. If it needs longer, raise --exit-timeout.",
                                           id_, limits_.exit_timeout.count())});
}

void Seat::drop(Exchange& exchange, Status status, std::string_view reason) {
    process_->end();
    state_ = State::ended;
    exchange.replies[id_].attendance = Attendance::gone;
    if (exchange.phase != Phase::closing) blame(exchange, status, reason);
}

void Seat::blame(Exchange& exchange, Status status, std::string_view reason) const {
    exchange.faults.push_back({id_, status, fault_detail(exchange.turn, id_, reason, process_->stderr_tail())});
}

std::string fault_detail(std::string_view sentence, std::string_view standard_error) {
    const std::string tail = quoted_tail(standard_error, stderr_lines_in_detail);
    return fmt::format("{}.{}{}", support::printable(sentence), tail.empty() ? "" : stderr_quote_heading, tail);
}

std::string fault_detail(Turn turn, SeatId id, std::string_view reason, std::string_view standard_error) {
    const std::string when = turn == 0 ? "before turn 1" : fmt::format("turn {}", turn);
    return fault_detail(fmt::format("{}: seat {} {}", when, id, reason), standard_error);
}

} // namespace arena
