#pragma once

#include "arena/files/file_list.hpp"

namespace arena {

/// What the words of a BOT that is a shell command say. Nothing is expanded.
struct ShellCommand {
    /// `from` is where it starts. Throws BadInput if it is empty.
    ShellCommand(const std::string& text, const std::filesystem::path& from);

    /// The first word as a path, unless the shell has a command of that name. It starts as it would alone.
    std::filesystem::path program;
    std::string rest; ///< All after the first word.
    /// Whether it is one program with its arguments, so that the shell need not stay.
    bool is_simple = false;
    /// The files that its words name, and the folders that it enters or searches, but for the system's and those that
    /// hold `from`.
    Paths named;
    std::filesystem::path entered; ///< The last of those that it enters.
};

} // namespace arena
