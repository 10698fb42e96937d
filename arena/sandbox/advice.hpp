#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What to tell a user whom the sandbox has stopped.
namespace arena {

/// For a sandboxed program that failed with this at the end of its standard error, and names these `hidden` paths.
/// Empty unless it seems to have missed a file.
std::string advice_on_missing_file(std::string_view errors, const std::vector<std::string>& hidden);

/// For a trial of the sandbox that failed with this output. Empty unless it seems that AppArmor forbids it.
std::string advice_on_apparmor(std::string_view output);

} // namespace arena
