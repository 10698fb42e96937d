// Completion. The scripts in packaging/ know no command: at each Tab they hand the line to `arena --complete`, which
// reads the declarations of the commands and flags. A flag's choices are its `option_text`, with spaces between.

#pragma once

#include "arena/cli/options.hpp"

#include <string_view>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace arena {

constexpr std::string_view complete_flag = "--complete";

/// For a line that ends at the cursor. It prints `files` if the shell should offer those too and `words` if not, and
/// then a line for each word, with a tab before its meaning. If the shell replaces only the end of a word, as bash does
/// after `=`, `replaced` is that end, and otherwise null.
ExitStatus print_completions(const CLI::App& app, std::string_view line, const char* replaced);

} // namespace arena
