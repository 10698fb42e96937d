#pragma once

#include "arena/match/result.hpp"

#include <functional>

namespace boost::json {
class object;
}

namespace arena {

/// How a results file ends.
struct ResultsEnd {
    std::size_t whole_bytes = 0; ///< Before a torn last line, or all.
    std::size_t lines = 0;       ///< That have their line ends.
    std::size_t torn_line = 0;   ///< Its number, or 0.
    bool line_is_open = false;   ///< The last whole line lacks its line end.
};

using TakeResult = std::function<void(const Result&)>;

using TakeObject = std::function<void(const boost::json::object&)>;

/// Gives each line of a file to `take`, from where the descriptor stands, which is after `lines_before`. Throws
/// BadInput with the line's number if one is damaged, or `take` throws it.
ResultsEnd read_objects(int descriptor, const std::string& path, const TakeObject& take, std::size_t lines_before = 0);
/// That, for a path or "-".
ResultsEnd read_objects_at(const std::string& path, const TakeObject& take);
/// Reads each object as a result, and hands that on.
TakeObject as_results(TakeResult take);

} // namespace arena
