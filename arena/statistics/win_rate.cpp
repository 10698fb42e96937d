#include "arena/statistics/win_rate.hpp"

#include <algorithm>
#include <cmath>

namespace arena {

void WinRate::add_round(std::int64_t games, double points) {
    const auto size = static_cast<double>(games);
    ++rounds_;
    games_ += size;
    points_ += points;
    points_squared_ += points * points;
    points_by_games_ += points * size;
    games_squared_ += size * size;
}

/// Wilson's score interval. The games count as so many free ones as would give the variance between the rounds (Kish's
/// effective sample size), and as no more than there are.
std::optional<std::pair<double, double>> WinRate::interval() const {
    constexpr double z_squared = 3.8415;
    if (rounds_ == 0) return std::nullopt;
    const double share = rate();
    const double spread = share * (1 - share);
    const double variance =
        (points_squared_ - 2 * share * points_by_games_ + share * share * games_squared_) / (games_ * games_);
    const double size =
        variance < 1e-15 ? rounds_ : std::clamp(spread / variance * (rounds_ - 1) / rounds_, rounds_, games_);
    const double centre = (share * size + z_squared / 2) / (size + z_squared);
    const double half = std::sqrt(z_squared * (size * spread + z_squared / 4)) / (size + z_squared);
    return std::pair(std::max(centre - half, 0.0), std::min(centre + half, 1.0));
}

} // namespace arena
