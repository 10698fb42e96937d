#pragma once

#include "worlds/metrics.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {

/// Finds the result in what a referee of the protocol `scores` or `json` prints.
class EngineOutput {
public:
    /// Each list has an entry for each player.
    struct Verdict {
        std::vector<int> ranks;
        std::vector<double> scores;
        std::vector<double> errors; ///< Not 0 where the bot failed.
        worlds::NamedValues metrics;
        std::vector<worlds::NamedValues> player_metrics;
        std::vector<std::string> seeds; ///< Any that it says it has played.
        std::string_view end = "finished";
    };

    EngineOutput(const worlds::referee::GameFile& game, std::size_t players) : game_(&game), players_(players) {}

    void take_line(std::string_view line);
    /// Throws BadMessage, with words that go on from "the referee".
    Verdict verdict() const;

private:
    const worlds::referee::GameFile* game_;
    std::size_t players_;
    std::vector<double> scores_;
    std::string text_; ///< The end of all that it printed, with `json`.
    std::vector<std::string> reported_seeds_;
};

} // namespace arena
