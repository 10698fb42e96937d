#include "arena/standings/outcome.hpp"

#include "worlds/hash.hpp"

#include <algorithm>

namespace arena {

BotSet bots_of(const Outcome& match) {
    // The set's own `insert` takes several times as long.
    BotSet::sequence_type sorted;
    for (const Outcome::Player& player : match.players) {
        if (std::find(sorted.begin(), sorted.end(), player.bot) != sorted.end()) continue;
        sorted.push_back(player.bot);
        for (auto place = sorted.end() - 1; place != sorted.begin() && place[-1] > *place; --place)
            std::iter_swap(place, place - 1);
    }
    return {boost::container::ordered_unique_range, sorted.data(), sorted.data() + sorted.size()};
}

std::uint64_t hash_of(const BotSet& bots) {
    worlds::Hash hash;
    for (const int bot : bots) hash.add(bot);
    return hash.value();
}

std::optional<double> share_beaten_by(const Outcome& match, const Outcome::Player& player) {
    Duels duels;
    duels.add(match, player, std::nullopt);
    return duels.share();
}

} // namespace arena
