#include "worlds/metrics.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace worlds {

void set_metric(NamedValues& metrics, std::string_view key, Value value) {
    if (key.empty() || key.size() > Metrics::max_bytes || support::valid_utf8(key) != key) return;
    if (auto* word = std::get_if<std::string>(&value)) {
        std::u32string characters = support::decode_utf8(word->substr(0, 2 * Metrics::max_bytes));
        while ((*word = support::encode_utf8(characters)).size() > Metrics::max_bytes) characters.pop_back();
    }
    const auto known = std::ranges::find(metrics, key, &NamedValues::value_type::first);
    if (known != metrics.end())
        known->second = std::move(value);
    else if (metrics.size() < Metrics::max_keys)
        metrics.emplace_back(key, std::move(value));
}

void add_to_metric(NamedValues& metrics, std::string_view key, double amount) {
    const auto known = std::ranges::find(metrics, key, &NamedValues::value_type::first);
    const double* const before = known == metrics.end() ? nullptr : std::get_if<double>(&known->second);
    set_metric(metrics, key, amount + (before == nullptr ? 0 : *before));
}

Value metric_from(std::string_view text) {
    constexpr double largest = 1e100; // So that no sum overflows.
    const std::optional<double> number = support::parse_number<double>(text);
    return number && std::abs(*number) < largest ? Value(*number) : Value(std::string(text));
}

} // namespace worlds
