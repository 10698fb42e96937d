#pragma once

#include "arena/match/result.hpp"

#include <functional>

namespace arena {

/// How a results file ends.
struct ResultsEnd {
    std::size_t whole_bytes = 0; ///< Before a torn last line, or all.
    std::size_t torn_line = 0;   ///< Its number, or 0.
    bool line_is_open = false;   ///< The last whole line lacks its line end.
};

using TakeResult = std::function<void(const Result&)>;

/// Gives each result of a file to `take`. Throws BadInput with the line's number if one is damaged, or `take` throws
/// it.
ResultsEnd read_results(int descriptor, const std::string& path, const TakeResult& take);
/// That, for a path or "-". It warns of a torn line.
void read_results_at(const std::string& path, const TakeResult& take);

} // namespace arena
