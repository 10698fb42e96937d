#pragma once

#include <string>
#include <vector>

namespace arena::kaggle {

/// Starts the adapter for an environment, once a part is added. Its files are put in the cache. Throws BadInput.
std::vector<std::string> adapter_command(const std::string& python, const std::string& environment);
/// Runs a part of the adapter with the `python3` of the PATH, and returns its last line. Throws BadInput.
std::string run_adapter(const std::string& environment, const std::vector<std::string>& part);

} // namespace arena::kaggle
