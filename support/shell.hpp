#pragma once

#include <string>
#include <vector>

namespace support {

/// The words of a shell command, with quotes taken off and operators left out. Nothing is expanded.
std::vector<std::string> shell_words(std::string_view command);
/// One word for a shell, whatever it holds. It is safe to show in a terminal, too.
std::string shell_quoted(std::string_view word);
/// One word for /bin/sh to run, which may not know the $'...' of `shell_quoted`.
std::string sh_quoted(std::string_view word);
/// Where exec would find this program: by its path if it has a slash, otherwise on the PATH. Empty if nowhere.
std::string find_program(const std::string& name);
inline bool is_program(const std::string& name) { return !find_program(name).empty(); }

/// The program's own words, if the shell would do no more than start it. A shell costs as much as a quick program does.
std::vector<std::string> without_needless_shell(std::vector<std::string> command);

} // namespace support
