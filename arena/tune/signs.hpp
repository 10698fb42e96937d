#pragma once

#include "arena/tune/lineup.hpp"

#include <algorithm>

namespace arena::tune {

/// What the matches have shown of the game's ranks and scores. A referee need not give both, and says so only by
/// leaving every score at 0 or every rank level. A match with a fault shows nothing, since the fault may set either.
struct Signs {
    bool any_score = false;
    bool scores_differ = false;
    bool ranks_differ = false;

    void add(const Result& result) {
        if (std::ranges::any_of(result.players, has_faulted)) return;
        for (const Result::Player& player : result.players) {
            any_score = any_score || player.score != 0;
            scores_differ = scores_differ || player.score != result.players[0].score;
            ranks_differ = ranks_differ || player.rank != result.players[0].rank;
        }
    }

    /// Whether the objective may be one that the game lacks.
    bool cast_doubt_on(Objective objective) const {
        return objective == Objective::score ? !any_score : scores_differ && !ranks_differ;
    }
};

} // namespace arena::tune
