#pragma once

#include "arena/entrant/kinds.hpp"
#include "arena/entrant/program_files.hpp"
#include "arena/process/launch.hpp"

namespace arena {

class Containment;

/// Builds a copy of `inputs`, of which `main` is one, unless the user's cache has what the same files and compiler
/// made. The result starts that program, and has no folder yet. Throws BadInput, which calls the bot `shown_name`.
Launch prepare_compiled(Containment& containment, const MainFile& main, const Paths& inputs,
                        const std::string& shown_name);

} // namespace arena
