#pragma once

#include "arena/match/exchange.hpp"
#include "arena/match/metric_lines.hpp"
#include "arena/match/stderr_capture.hpp"

#include <deque>

namespace arena {

/// All that passed between an engine and one bot, cut into turns. A turn is what the bot was sent since its last
/// answer, and the lines that it wrote before it was sent more.
class Transcript {
public:
    struct Entry {
        std::string sent;
        protocol::Lines answers;
        Duration elapsed{}; ///< From the end of what it was sent to its last line.
        std::string log;
    };

    /// For one of so many seats.
    explicit Transcript(std::size_t seats) : log_(seats) {}

    void start_run();
    void add_input(std::string_view bytes);
    void end_input();
    void add_output(std::string_view bytes);
    void add_log(std::string_view bytes);
    /// The engine waits no more for the answer that is owed.
    void give_up();
    /// The bot has ended, so what is left of its output is a last line.
    void end_run();

    const std::deque<Entry>& turns() const { return turns_; }
    const MetricLines& metrics() const { return metrics_; }
    bool has_answered() const { return has_answered_; } ///< In this run.
    bool owes_answer() const { return is_open_ && turns_.back().answers.empty(); }
    /// Of all answers, and of the wait for one that it owes, which counts from `since` at the earliest.
    Duration time_used(std::chrono::steady_clock::time_point since) const;
    /// Whether it owes nothing and may yet be sent more.
    bool may_be_waiting() const { return !owes_answer() && !input_has_ended_; }
    /// In all such waits that are over.
    Duration time_kept_waiting() const { return time_kept_waiting_; }
    /// When it last wrote a line, or now if it owes one.
    std::chrono::steady_clock::time_point busy_until() const;
    /// Whether its last turn took far longer than any before, apart from the first.
    bool ended_slowly() const;
    /// Whether it has logged or answered this text.
    bool mentions(std::string_view text) const;
    std::size_t input_bytes() const { return input_bytes_; }
    std::size_t output_bytes() const { return output_bytes_; }
    /// What it logged after its last turn, or without any.
    std::string take_last_log() { return log_.take(1); }

private:
    void end_wait();
    void open_turn();
    void take_lines();

    std::deque<Entry> turns_;
    protocol::LineBuffer output_;
    StderrCapture log_;
    MetricLines metrics_;
    std::chrono::steady_clock::time_point asked_at_;
    Duration time_of_earlier_turns_{};
    Duration time_kept_waiting_{};
    std::size_t input_bytes_ = 0;
    std::size_t output_bytes_ = 0;
    bool is_open_ = false; ///< Whether this run has a turn.
    bool has_answered_ = false;
    bool input_has_ended_ = false;
};

} // namespace arena
