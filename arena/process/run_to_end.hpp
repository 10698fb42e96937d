#pragma once

#include "arena/process/launch.hpp"

#include <chrono>
#include <functional>
#include <string_view>

namespace arena {

struct Completion {
    bool succeeded = false;
    std::string fate;   ///< "exited with status 2"
    std::string output; ///< Both streams. Past a mebibyte, only the last few kilobytes are added.
};

/// Runs a program with no input, and kills whatever it leaves behind. Throws Interrupted.
/// If there is a `wants_stop`, that or a signal makes it ask the program to end, and give it a few seconds to tidy up.
Completion run_to_end(const Launch& launch, std::chrono::seconds limit, const std::function<bool()>& wants_stop = {});

/// The last lines of a program's output, printable and indented, each after a line break.
std::string quoted_tail(std::string_view output, std::size_t max_lines);
/// The same of all its lines, at their full length.
std::string quoted_whole(std::string_view output);

} // namespace arena
