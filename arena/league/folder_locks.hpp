#pragma once

#include "support/descriptor.hpp"
#include "support/output_file.hpp"

#include <filesystem>

namespace arena {

/// Locks a file, which it makes. The lock holds across machines, and ends with its process. `command` is the one of
/// `arena league` that may hold it now. Throws BadInput or Interrupted.
support::Descriptor wait_for_lock(const std::filesystem::path& file, std::string_view command);

/// A scratch folder in a league that shows whether its process still lives.
class HeldFolder {
public:
    HeldFolder(const std::filesystem::path& parent, std::string_view prefix);

    const std::filesystem::path& path() const { return folder_.path(); }
    /// Removes those that a kill has left.
    static void remove_abandoned(const std::filesystem::path& parent, std::string_view prefix);

private:
    support::ScratchFolder folder_;
    support::Descriptor lock_;
};

} // namespace arena
