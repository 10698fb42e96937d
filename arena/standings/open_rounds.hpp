#pragma once

#include "arena/standings/scoreboard.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace arena {

/// Matches that wait for the rest of their rounds, while results are still coming in. `Key` names a round.
template <typename Key>
class OpenRounds {
public:
    /// Returns whether it is new.
    bool hold(const Key& round, Outcome outcome) {
        std::vector<Outcome>& matches = rounds_[round];
        const auto place = std::ranges::lower_bound(matches, outcome.index, {}, &Outcome::index);
        if (place != matches.end() && place->index == outcome.index) return false;
        matches.insert(place, std::move(outcome));
        return true;
    }

    /// In the order of their indexes.
    Round matches_of(const Key& round) const {
        const auto found = rounds_.find(round);
        return found == rounds_.end() ? Round() : Round(found->second);
    }

    void score_and_forget(const Key& round, Scoreboard& scoreboard) {
        scoreboard.add_round(matches_of(round));
        rounds_.erase(round);
    }

    /// The scoreboard as it would be if no more matches came.
    Scoreboard added_to(Scoreboard scoreboard) const {
        for (const auto& [round, matches] : rounds_) scoreboard.add_round(matches);
        return scoreboard;
    }

private:
    std::map<Key, std::vector<Outcome>> rounds_;
};

} // namespace arena
