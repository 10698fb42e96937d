#pragma once

#include "worlds/metrics.hpp"

#include <span>

namespace arena {

/// The mean of one of a bot's metrics.
struct MetricMean {
    std::string key;
    double mean = 0;
};

/// Adds up the numbers among one bot's metrics. Words have no mean.
class MetricSums {
public:
    static constexpr std::size_t max_keys = 128;

    /// The game's `counted` keys, and any that has been among the bot's `counters`, stand at 0 where `metrics` lacks
    /// them. Any other counts only where it is reported.
    void add(const worlds::NamedValues& metrics, std::span<const std::string> counted,
             std::span<const std::string> counters);
    /// In the order in which the keys first came, with the counted ones first.
    std::vector<MetricMean> means() const;

private:
    struct Sum {
        std::string key;
        double total = 0;
        std::int64_t count = 0;
        bool counted = false;
        bool is_counter = false;
    };

    std::vector<Sum> sums_;
    std::int64_t counted_matches_ = 0;
    std::int64_t matches_ = 0;
};

} // namespace arena
