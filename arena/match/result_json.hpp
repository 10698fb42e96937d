#pragma once

#include "arena/match/result.hpp"
#include "support/json.hpp"

/// The result object: the one place where a `Result` meets JSON.
namespace arena {

/// The version of the result object. Keys may be added without raising it.
constexpr int result_format = 1;

json::object to_json(const worlds::Settings& settings);
json::object to_json(const Limits& limits);
json::object to_json(const BatchLabel& batch);
/// Of a result, with its keys in their order.
json::object to_json(const Result& result);

/// Gives a line that an earlier release wrote the settings that its game has gained since.
void upgrade_result(json::object& object);
/// Reads a line of a results file, which may lack all that standings can do without. It fills in a `result` that is
/// there already, so that a million lines reuse its memory. Throws BadInput.
void read_result(const json::object& object, Result& result);

} // namespace arena
