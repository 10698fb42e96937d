#include "arena/query/metric_sums.hpp"

#include "arena/query/result_path.hpp"

#include <algorithm>

namespace arena {

void MetricSums::add(const worlds::NamedValues& metrics, std::span<const std::string> counted,
                     std::span<const std::string> counters) {
    ++matches_;
    if (!counted.empty() && counted_matches_++ == 0) {
        std::erase_if(sums_, [&](const Sum& sum) { return std::ranges::count(counted, sum.key) > 0; });
        for (std::ptrdiff_t place = 0; place < std::ssize(counted); ++place)
            sums_.insert(sums_.begin() + place, {.key = counted[place], .counted = true});
    }
    for (const auto& [key, value] : metrics) {
        const std::optional<double> number = number_of(value);
        if (!number) continue;
        auto sum = std::ranges::find(sums_, key, &Sum::key);
        if (sum == sums_.end() && sums_.size() >= max_keys) continue;
        if (sum == sums_.end()) sum = sums_.insert(sum, {key});
        sum->total += *number;
        ++sum->count;
        sum->is_counter = sum->is_counter || std::ranges::count(counters, key) > 0;
    }
}

std::vector<MetricMean> MetricSums::means() const {
    std::vector<MetricMean> means;
    for (const Sum& sum : sums_)
        means.push_back({sum.key, sum.total / static_cast<double>(std::max(sum.count, sum.is_counter ? matches_
                                                                                      : sum.counted  ? counted_matches_
                                                                                                     : 0))});
    return means;
}

} // namespace arena
