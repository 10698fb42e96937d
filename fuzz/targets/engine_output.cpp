// The output of a referee that plays a whole match, read as `scores` and as `json`.

#include "arena/referee/engine_output.hpp"
#include "harness.hpp"
#include "protocol/referee.hpp"
#include "support/text.hpp"

#include <cmath>

void fuzz::take(std::string_view input) {
    using worlds::referee::Protocol;
    constexpr int players = 2;
    for (const Protocol kind : {Protocol::scores, Protocol::json}) {
        const worlds::referee::GameFile game{.protocol = kind};
        arena::EngineOutput output(game, players);
        for (const std::string_view line : support::split(input, '\n')) output.take_line(line);
        arena::EngineOutput::Verdict verdict;
        try {
            verdict = output.verdict();
        } catch (const protocol::referee::BadMessage&) {
            continue;
        }
        require(verdict.ranks.at(0) == 1 || verdict.ranks.at(1) == 1, "somebody is first");
        for (int player = 0; player < players; ++player) {
            require(std::isfinite(verdict.scores.at(player)), "a score is a finite number");
            require(verdict.player_metrics.at(player).size() <= worlds::Metrics::max_keys, "metrics are bounded");
        }
    }
}
