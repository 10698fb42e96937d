#pragma once

#include "arena/process/child.hpp"
#include "support/descriptor.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arena {

class Containment;

/// One run of bsdtar over an archive, confined as a bot is. It only prints, and is read no further than it is wanted,
/// so an archive decides neither what is written nor how much. All of it throws BadInput.
class Unpacker {
public:
    Unpacker(const std::filesystem::path& archive, const std::vector<std::string>& flags, Containment& containment);

    /// What comes before the next `separator`, which is passed over too. Nothing at the end.
    std::optional<std::string> until(char separator);
    /// From one byte to so many.
    std::string some(std::size_t most);
    /// Throws unless all has been read, and bsdtar found no damage.
    void finish();

private:
    bool fill();
    [[noreturn]] void refuse_as_damaged();

    support::Pipe output_;
    support::Descriptor errors_;
    std::optional<Child> child_;
    std::string unread_;
    std::chrono::steady_clock::time_point deadline_;
};

} // namespace arena
