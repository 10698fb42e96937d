#pragma once

#include "arena/match/metric_lines.hpp"
#include "worlds/referee/contest.hpp"

#include <deque>

namespace arena {

/// Finds the score and the figures in what the referee of a contest prints. Its memory is bounded.
class ScoreLines {
public:
    explicit ScoreLines(const worlds::referee::Contest& contest) : contest_(&contest) {}

    void append(std::string_view bytes);
    /// Once the referee has ended.
    void finish() { append("\n"); }

    bool has_any_score() const { return !scores_.empty(); }
    /// The last one that is no echo of the solver's `answer`. Many referees print that answer, or quote it in an error.
    std::optional<double> score(std::string_view answer) const;
    /// Its last few lines, apart from those with a score.
    const std::deque<std::string>& last_words() const { return last_words_; }
    worlds::NamedValues figures() const;

private:
    void take_line();

    const worlds::referee::Contest* contest_;
    std::string line_;
    std::deque<worlds::referee::Contest::ScoreText> scores_;
    std::deque<std::string> last_words_;
    MetricLines metrics_;
};

} // namespace arena
