#pragma once

#include "support/json_flat.hpp"
#include "worlds/metrics.hpp"
#include "worlds/seed.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>

/// Reading a result's keys that may be missing or odd. What is read goes into the memory that is there already.
namespace arena::lenient {

inline bool is_a(json::kind kind, const json::Node* node) { return node != nullptr && node->is(kind); }

inline bool is_true(const json::Node* node) { return is_a(json::kind::bool_, node) && node->truth; }

inline std::string_view text_if(const json::Node* node) { return is_a(json::kind::string, node) ? node->text() : ""; }

template <typename Number>
[[gnu::always_inline]] inline std::optional<Number> number_if(const json::Node* node) {
    constexpr double largest = std::min<double>(std::is_same_v<Number, worlds::Seed> ? worlds::max_seed : 1e15,
                                                static_cast<double>(std::numeric_limits<Number>::max()));
    if (node == nullptr || !node->is_number()) return std::nullopt;
    return static_cast<Number>(std::clamp(node->number(), 0.0, largest));
}

/// Most are as before, and to compare is quicker than to assign.
[[gnu::always_inline]] inline void set_text(std::string& text, std::string_view now) {
    if (text.size() != now.size() || (!now.empty() && std::memcmp(text.data(), now.data(), now.size()) != 0))
        text = now;
}

/// The value of an optional if it `is_there`, and otherwise null.
template <typename Value>
Value* keep_if(bool is_there, std::optional<Value>& value) {
    if (!is_there) value.reset();
    return !is_there ? nullptr : value ? &*value : &value.emplace();
}

void read_texts(const json::Node* list, std::vector<std::string>& texts);
void read_values(const json::Node* object, worlds::NamedValues& values);

} // namespace arena::lenient
