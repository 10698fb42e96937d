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
        arena::Result result;
        result.players.resize(players);
        try {
            output.fill_in(result);
        } catch (const protocol::referee::BadMessage&) {
            continue;
        }
        require(result.players[0].rank == 1 || result.players[1].rank == 1, "somebody is first");
        for (const arena::Result::Player& player : result.players) {
            require(std::isfinite(static_cast<double>(player.score)), "a score is a finite number");
            require(player.metrics.size() <= worlds::Metrics::max_keys, "metrics are bounded");
        }
    }
}
