#pragma once

#include "arena/match/result.hpp"

#include <boost/json/fwd.hpp>

#include <functional>

namespace arena {

/// How a results file ends.
struct ResultsEnd {
    std::size_t whole_bytes = 0; ///< Before a torn last line, or all.
    std::size_t lines = 0;       ///< That have their line ends.
    std::size_t torn_line = 0;   ///< Its number, or 0.
    bool line_is_open = false;   ///< The last whole line lacks its line end.
};

/// On a network file system, bytes that another machine is writing may read as zeros, and stay so if it crashes.
enum class ResultsSource : std::uint8_t {
    finished,
    /// It may be another run's. If it is being written it ends before such zeros, and otherwise their line is passed
    /// over.
    growing,
    league, ///< It is growing, and has a `ResultsCache`.
};

using TakeResult = std::function<void(const Result&)>;

/// Reads results files, and hands each result on in the order of the file. Large files are parsed on several threads.
struct ResultsReader {
    /// Set one of these two. The second is slower.
    TakeResult take;
    std::function<void(const Result&, boost::json::object&)> take_with_object;
    std::size_t lines_before = 0; ///< Where the descriptor stands, if not at the start.
    ResultsSource source = ResultsSource::finished;
    /// With `take_with_object`: its objects have only these keys, at any depth, which any thread may ask about.
    std::function<bool(std::string_view)> wants_key;
    /// With it too: whether the object that is handed on next must be whole all the same.
    std::function<bool(const Result&)> wants_all_keys;
    /// If set, the other lines are passed over unchecked.
    bool (*wants_line)(std::string_view) = nullptr;

    /// Throws BadInput with the line's number if one is damaged, or `take` throws it.
    ResultsEnd read(int descriptor, const std::string& path) const;
    /// That, for a path or "-".
    ResultsEnd read_at(const std::string& path) const;
};

} // namespace arena
