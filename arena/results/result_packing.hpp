#pragma once

#include "arena/match/result.hpp"

#include <span>
#include <string>
#include <string_view>

/// Results as bytes that are quick to read back, and that mean something only to this very build of the arena.
namespace arena {

/// Appends each result as what differs from the one before.
void pack_results(std::span<const Result> results, std::string& bytes);
/// Takes the next one off `bytes`. `result` must be the one before, or a new `Result` for the first.
void unpack_result(std::string_view& bytes, Result& result);

} // namespace arena
