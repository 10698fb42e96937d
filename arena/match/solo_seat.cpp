#include "arena/match/solo_seat.hpp"

#include "arena/process/signals.hpp"

namespace arena {

SoloSeat::SoloSeat(const Launch& launch) : SoloSeat(launch, throw_if_interrupted, {}) {}

SoloSeat::SoloSeat(const Launch& launch, std::function<void()> check_stop, const std::string& log_stem)
    : loop_(std::move(check_stop)), exchange_{.offers = {{}}, .deliveries = {{}}, .replies = {{}}} {
    loop_.add(launch, {}, log_stem);
}

void SoloSeat::send(std::string_view text) {
    process().send(text);
    process().flush();
}

SoloSeat::Reading SoloSeat::read(std::vector<std::string>& lines, std::size_t count, std::optional<Duration> time) {
    loop_.check_stop();
    if (lines.size() >= count) return {};
    exchange_.offers[0] = {.answers_owed = count - lines.size()};
    return listen(lines, time);
}

SoloSeat::Reading SoloSeat::read_answer(std::vector<std::string>& answers, const std::optional<std::string>& until,
                                        std::optional<Duration> time) {
    loop_.check_stop();
    exchange_.offers[0] = {.answers_owed = 1, .until = until};
    return listen(answers, time);
}

SoloSeat::Reading SoloSeat::listen(std::vector<std::string>& answers, std::optional<Duration> time) {
    Exchange& exchange = exchange_;
    exchange.faults.clear();
    worlds::Reply& reply = exchange.replies[0];
    reply.lines.clear();
    reply.attendance = Attendance::answered;

    const Duration now = loop_.now();
    seat().listen(exchange, now, time ? now + *time : Duration::max());
    loop_.track(0);
    loop_.wait_for_answers(exchange);

    if (const auto& until = exchange.offers[0].until) reply.lines = protocol::compared_part(reply.lines, *until);
    for (std::size_t index = 0; index < reply.lines.size(); ++index) answers.emplace_back(reply.lines[index]);
    const Duration elapsed = exchange.deliveries[0].elapsed;
    if (!exchange.faults.empty()) return {Outcome::line_too_long, elapsed}; // Or the answer is.
    if (reply.attendance == Attendance::gone) return {Outcome::output_ended, elapsed};
    return {reply.attendance == Attendance::late ? Outcome::timed_out : Outcome::complete, elapsed};
}

bool SoloSeat::exits_within(Duration time) {
    Exchange none;
    seat().await_exit(loop_.now() + time);
    loop_.wait_for_exits(none);
    return !seat().killed_at_exit_deadline();
}

} // namespace arena
