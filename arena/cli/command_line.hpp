#pragma once

#include "arena/cli/options.hpp"

namespace arena {

/// Parses the arguments and runs the command that they name. Throws BadInput.
ExitStatus run_command_line(int argc, char** argv);

} // namespace arena
