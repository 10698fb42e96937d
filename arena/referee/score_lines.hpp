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
    /// Many referees repeat the solver's `answer`, or quote it in an error, and such an echo is passed over. Nothing if
    /// that leaves the score in doubt. Nobody gains by faking a score of 0 or less, if that `means_failure`.
    std::optional<double> score(std::string_view answer, bool means_failure) const;
    /// Its last few lines, apart from those with a score.
    const std::deque<std::string>& last_words() const { return last_words_; }
    worlds::NamedValues figures() const;

private:
    struct Printed {
        std::string text; ///< Without spaces, which a referee may change in what it quotes.
        double value = 0;
        bool is_whole_line = false;
    };

    void take_line();

    const worlds::referee::Contest* contest_;
    std::string line_;
    std::deque<Printed> scores_;
    std::deque<std::string> last_words_;
    MetricLines metrics_;
};

} // namespace arena
