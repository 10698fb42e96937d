#pragma once

#include "arena/tune/round.hpp"

#include <array>
#include <cstdint>

namespace arena::tune {

/// Whether a search is gaining, long before its confirmation can say by how much. Of a round's two versions, one is
/// further from the starting values. If no values are better than those, it does not tend to do better.
///
/// The test bets a share of its wealth on that version in each round. By Ville's inequality, the chance that fair bets
/// ever multiply it by 20 is at most 5%, so the user may watch all the time.
class Headway {
public:
    void add(const Round& round, const Parameters& parameters, Objective objective);

    /// The rounds in which the further version did better, and worse.
    std::int64_t ahead() const { return ahead_; }
    std::int64_t behind() const { return behind_; }
    bool shows_gain() const { return shows_gain_; }

private:
    static constexpr std::array stakes{0.1, 0.25, 0.5, 0.8};

    std::array<double, stakes.size()> log_purses_{};
    double sum_of_distances_ = 0;
    std::int64_t ahead_ = 0;
    std::int64_t behind_ = 0;
    bool shows_gain_ = false;
};

} // namespace arena::tune
