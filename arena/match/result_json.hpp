#pragma once

#include "arena/match/result.hpp"
#include "support/json_flat.hpp"

/// The result object: the one place where a `Result` meets JSON.
namespace arena {

/// The version of the result object. Keys may be added without raising it.
constexpr int result_format = 1;

json::object to_json(const worlds::Settings& settings);
json::object to_json(const Limits& limits);
json::object to_json(const BatchLabel& batch);
/// Of a result, with its keys in their order.
json::object to_json(const Result& result);

/// Reads a line of a results file, which may lack all that standings can do without. It fills in a `result` that is
/// there already, so that a million lines reuse its memory. Throws BadInput.
void read_result(const json::Node& line, Result& result);
/// The line that `result` was read from, with the keys that pass. Like the result, it has the settings that its game
/// has gained since an earlier release wrote it.
json::value result_object(const json::Node& line, const Result& result, json::storage_ptr memory = {},
                          const json::KeyFilter& keeps = {});

} // namespace arena
