#pragma once

#include "support/json.hpp"

/// Reading the JSON of a stored file. Each throws BadInput, naming the key, if it is missing or of another kind.
namespace json {

const json::object& object_of(const json::value& value, std::string_view what);
const json::object& object_in(const json::object& object, std::string_view key);
const json::array& array_in(const json::object& object, std::string_view key);
std::string_view text_in(const json::object& object, std::string_view key);
double number_in(const json::object& object, std::string_view key);
std::int64_t integer_in(const json::object& object, std::string_view key, std::int64_t min,
                        std::int64_t max = INT64_MAX);

/// The same, for what `Members` has found under the key.
struct Node;
const Node& object_of(const Node& node, std::string_view what);
const Node& object_at(const Node* node, std::string_view key);
const Node& array_at(const Node* node, std::string_view key);
std::string_view text_at(const Node* node, std::string_view key);
double number_at(const Node* node, std::string_view key);
std::int64_t integer_at(const Node* node, std::string_view key, std::int64_t min, std::int64_t max = INT64_MAX);

} // namespace json
