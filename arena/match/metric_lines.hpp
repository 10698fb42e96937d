#pragma once

#include "worlds/metrics.hpp"

namespace arena {

/// Finds the figures that one seat reports on standard error, in psyleague's words: `[PDATA] depth = 7` for its player,
/// `[TDATA] map = maze` for the match, and either with a `+` for a sum. psytester's `[DATA]` is `[TDATA]`. Its memory
/// is bounded.
class MetricLines {
public:
    void append(std::string_view bytes);
    /// Once the seat has ended. Seats are merged in their order, so that timing does not decide whose value is last.
    void merge_into(worlds::NamedValues& match, worlds::NamedValues& player) const;
    /// Adds the keys of its sums, each once. `counted` are as for `add_to_counted`.
    void list_counters(std::vector<std::string>& match, std::vector<std::string>& player,
                       const std::vector<std::string>& counted) const;

private:
    struct Figures {
        worlds::NamedValues last;
        worlds::NamedValues sums;
    };

    void take_line(std::string_view line);

    std::string line_;
    Figures match_;
    Figures player_;
};

/// Adds what a player's bots `reported` to the figures that its game counted. A key of theirs that is among the
/// game's `names` gets `bot_` in front, so that it is neither lost nor taken for the game's. One that a referee has
/// reported is left out.
void add_to_counted(worlds::NamedValues& counted, const std::vector<std::string>& names,
                    const worlds::NamedValues& reported);

} // namespace arena
