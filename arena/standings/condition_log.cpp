#include "arena/standings/condition_log.hpp"

#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace arena {

void ConditionLog::add(const Conditions& conditions, std::uint32_t batch) {
    constexpr std::size_t max_values = 4;
    constexpr std::size_t max_names = 256;
    const bool same_batch = std::exchange(latest_batch_, batch) == batch;
    if (conditions == latest_) return;
    latest_ = conditions;
    for (const auto& [name, value, chosen_by_game, implied] : listed(conditions)) {
        if (by_name_.size() == max_names && !by_name_.contains(name)) continue;
        Values& values = by_name_[name];
        values.varies_within_a_batch |= same_batch && !values.distinct.empty() && values.latest != value;
        values.latest = value;
        values.given |= chosen_by_game == false;
        values.perhaps_given |= !chosen_by_game;
        if (values.distinct.size() < max_values && std::ranges::count(values.distinct, value) == 0)
            values.distinct.push_back(value);
    }
}

bool ConditionLog::all_on_cpu_clock() const {
    const auto clocks = by_name_.find("limits.clock");
    return clocks != by_name_.end() && clocks->second.distinct == std::vector<std::string>{R"("cpu")"};
}

std::vector<std::string> ConditionLog::differences() const {
    std::vector<std::string> texts;
    for (const auto& [name, values] : by_name_) {
        // Where results do not say who chose a setting, only the seed can have changed it within a batch.
        const bool given = values.given || (values.perhaps_given && !values.varies_within_a_batch);
        if (given && values.distinct.size() > 1)
            texts.push_back(support::excerpt(fmt::format("{} ({})", name, fmt::join(values.distinct, ", ")), 200));
    }
    return texts;
}

} // namespace arena
