// The command line. `main` calls `run_command_line`, which parses the flags into the structs of options.hpp and calls
// one function of commands.hpp. Each command has a short file that checks its options, calls the folders below and
// prints. To add one, give it a struct of options, a function and a file, and declare its flags in command_line.cpp.

#pragma once

#include "arena/cli/options.hpp"

namespace arena {

/// Parses the arguments and runs the command that they name. Throws BadInput.
ExitStatus run_command_line(int argc, char** argv);
/// Reads flags that `league new` has stored in this file. Throws BadInput.
MatchOptions stored_match_flags(const std::vector<std::string>& flags, const std::string& file);

} // namespace arena
