#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace arena {

/// A share of the points and its interval, from rounds whose games hang together because they share a map.
class WinRate {
public:
    void add_round(std::int64_t games, double points);
    /// There must have been a round.
    double rate() const { return points_ / games_; }
    /// At 95%. None before the first round.
    std::optional<std::pair<double, double>> interval() const;

private:
    double rounds_ = 0;
    double games_ = 0;
    double points_ = 0;
    double points_squared_ = 0;
    double points_by_games_ = 0;
    double games_squared_ = 0;
};

} // namespace arena
