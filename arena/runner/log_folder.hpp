#pragma once

#include "support/descriptor.hpp"

namespace arena {

/// Makes the folder ready for the logs of one match, and returns a lock that keeps other matches out. The logs of an
/// earlier match move into a new folder within it, so that two matches neither mix nor overwrite each other.
/// An empty path claims nothing. Throws BadInput.
support::Descriptor claim_log_folder(const std::string& folder);

/// Removes a match's logs, and then their folder unless somebody has put anything else there.
void remove_logs(const std::string& folder);

} // namespace arena
