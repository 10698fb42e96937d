#pragma once

#include "arena/tune/parameter.hpp"
#include "worlds/seed.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace arena::tune {

/// Of the tuning, and again of its confirmation.
constexpr std::int64_t max_games = 1'000'000;

/// What makes one version better than another.
enum class Objective : std::uint8_t { rank, score };

constexpr std::string_view name_of(Objective objective) { return objective == Objective::rank ? "rank" : "score"; }

/// Who a version plays.
enum class Rivals : std::uint8_t { other_version, opponents, none };

/// The values of the two versions that a round compares.
using Versions = std::array<Values, 2>;

/// How one version did in a round, which is two matches on one seed.
struct Performance {
    double win_share = 0; ///< Of the rivals that it met, with ties as half.
    double score = 0;
    bool faulted = false;
};

struct Round {
    std::int64_t number = 0;
    Versions versions;
    std::array<Performance, 2> performances;
    worlds::Seed seed = 0;
    /// With one player: the first version's lead in relative points, so that large cases do not outweigh small ones.
    std::optional<double> relative_lead;
};

} // namespace arena::tune
