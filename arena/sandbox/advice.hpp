#pragma once

#include "arena/files/file_list.hpp"

/// What to tell a user whom the sandbox has stopped.
namespace arena {

/// For a sandboxed program that failed with this at the end of its standard error. Empty unless it seems to have missed
/// a file. The words of the error are looked for in these `places`.
std::string advice_on_missing_file(std::string_view errors, const Paths& places,
                                   const std::function<bool(const std::filesystem::path&)>& is_shown);
/// The flags that show a program of the user's PATH with its installation, and never a whole home folder.
std::string flags_to_show_tool(const std::filesystem::path& tool);

/// For a trial of the sandbox that failed with this output. Empty unless it seems that AppArmor forbids it.
std::string advice_on_apparmor(std::string_view output);

} // namespace arena
