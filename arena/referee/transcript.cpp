#include "arena/referee/transcript.hpp"

#include "protocol/referee.hpp"

namespace arena {
namespace {

using std::chrono::steady_clock;

/// What a line takes in memory beyond its text, so that a flood of empty lines has a bound too.
constexpr std::size_t bytes_per_line = sizeof(std::size_t);
/// Nobody knows how long the match will be.
constexpr std::int64_t turns_expected_still = 1000;

} // namespace

void Transcript::start_run() {
    is_open_ = has_answered_ = input_has_ended_ = false;
    asked_at_ = steady_clock::now();
}

void Transcript::open_turn() {
    if (is_open_) turns_.back().log = log_.take(turns_expected_still);
    if (!turns_.empty()) time_of_earlier_turns_ += turns_.back().elapsed;
    turns_.emplace_back();
    is_open_ = true;
}

void Transcript::end_wait() {
    if (may_be_waiting()) time_kept_waiting_ += steady_clock::now() - (is_open_ ? busy_until() : asked_at_);
}

void Transcript::end_input() {
    end_wait();
    input_has_ended_ = true;
}

void Transcript::add_input(std::string_view bytes) {
    end_wait();
    if (!owes_answer()) open_turn();
    turns_.back().sent += bytes;
    input_bytes_ += bytes.size();
    asked_at_ = steady_clock::now();
}

void Transcript::add_output(std::string_view bytes) {
    output_.append(bytes);
    output_bytes_ += bytes.size();
    take_lines();
}

void Transcript::take_lines() {
    const steady_clock::time_point now = steady_clock::now();
    while (const std::optional<std::string_view> line = output_.next()) {
        if (is_open_ && std::cmp_equal(turns_.back().answers.size(), protocol::referee::max_lines_owed)) {
            open_turn();
            asked_at_ = now;
        }
        if (!is_open_) open_turn();
        turns_.back().answers.push_back(*line);
        turns_.back().elapsed = now - asked_at_;
        output_bytes_ += bytes_per_line;
        has_answered_ = true;
    }
}

void Transcript::add_log(std::string_view bytes) {
    log_.append(bytes);
    metrics_.append(bytes);
}

void Transcript::give_up() {
    if (owes_answer() && turns_.back().elapsed == Duration()) turns_.back().elapsed = steady_clock::now() - asked_at_;
}

void Transcript::end_run() {
    output_.finish();
    take_lines();
    give_up();
    if (is_open_) turns_.back().log = log_.take(1);
}

Duration Transcript::time_used(steady_clock::time_point since) const {
    if (turns_.empty()) return {};
    return time_of_earlier_turns_ +
           (owes_answer() ? steady_clock::now() - std::max(asked_at_, since) : turns_.back().elapsed);
}

steady_clock::time_point Transcript::busy_until() const {
    return owes_answer() ? steady_clock::now() : asked_at_ + (turns_.empty() ? Duration() : turns_.back().elapsed);
}

bool Transcript::ended_slowly() const {
    constexpr std::chrono::milliseconds noise{25};
    constexpr std::chrono::milliseconds usual_start{900};
    if (turns_.size() < 2) return !turns_.empty() && turns_[0].elapsed > usual_start;
    Duration slowest{};
    for (std::size_t turn = 1; turn + 1 < turns_.size(); ++turn) slowest = std::max(slowest, turns_[turn].elapsed);
    return turns_.back().elapsed > slowest + slowest / 4 + noise;
}

bool Transcript::mentions(std::string_view text) const {
    for (const Entry& turn : turns_) {
        if (turn.log.find(text) != std::string::npos) return true;
        for (std::size_t line = 0; line < turn.answers.size(); ++line)
            if (turn.answers[line].find(text) != std::string_view::npos) return true;
    }
    return log_.pending().find(text) != std::string_view::npos;
}

} // namespace arena
