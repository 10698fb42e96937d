#pragma once

#include "worlds/metrics.hpp"

#include <array>
#include <string_view>

namespace worlds {

/// The metrics that a world counts for one player. `Figure` is an enum, and `names` has a name for each of its values.
template <typename Figure, const auto& names>
class Counts {
public:
    /// For `Rules::counted_metrics`.
    static std::vector<std::string> all_names() { return {names.begin(), names.end()}; }

    /// A sum that would overflow stays as it is.
    void add(Figure figure, std::int64_t amount = 1) {
        std::int64_t& count = counts_[static_cast<std::size_t>(figure)];
        if (std::int64_t sum = 0; !__builtin_add_overflow(count, amount, &sum)) count = sum;
    }

    /// Those that are not 0.
    NamedValues values() const {
        NamedValues values;
        for (std::size_t index = 0; index < names.size(); ++index)
            if (counts_[index] != 0) values.emplace_back(names[index], counts_[index]);
        return values;
    }

private:
    std::array<std::int64_t, names.size()> counts_{};
};

/// The metrics of players that each have a member `counts`.
template <typename Player>
Metrics counted_by(const std::vector<Player>& players) {
    Metrics metrics;
    for (const Player& player : players) metrics.players.push_back(player.counts.values());
    return metrics;
}

} // namespace worlds
