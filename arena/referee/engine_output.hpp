#pragma once

#include "arena/match/result.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {

/// Finds the result among the lines that a referee of the protocol `scores` or `json` prints.
class EngineOutput {
public:
    EngineOutput(const worlds::referee::GameFile& game, std::size_t players) : game_(&game), players_(players) {}

    void take_line(std::string_view line);
    /// The ranks, scores, statuses and metrics. Throws BadMessage, with words that go on from "the referee".
    void fill_in(Result& result) const;

private:
    const worlds::referee::GameFile* game_;
    std::size_t players_;
    std::vector<double> scores_;
    std::string last_object_;
};

} // namespace arena
