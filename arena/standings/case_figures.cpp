#include "arena/standings/case_figures.hpp"

#include "support/json.hpp"

namespace arena {

void CaseFigures::learn(const Result& result) {
    if (!result.solved) return;
    for (const auto& [key, value] : result.metrics) worlds::set_metric(by_seed_[result.seed], key, value);
}

void CaseFigures::fill_in(const Result& result, json::object& object) const {
    const auto figures = by_seed_.find(result.seed);
    if (figures == by_seed_.end()) return;
    json::value& metrics = object["metrics"];
    if (!metrics.is_object()) metrics.emplace_object();
    for (const auto& figure : figures->second)
        std::visit([&](const auto& value) { metrics.get_object().emplace(figure.first, value); }, figure.second);
}

} // namespace arena
