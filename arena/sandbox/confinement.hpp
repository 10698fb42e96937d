#pragma once

#include "arena/sandbox/caps.hpp"

#include <string>
#include <vector>

namespace arena {

class CgroupTree;

/// How one program is confined.
struct Confinement {
    Enclosure enclosure = Enclosure::open;
    std::int64_t memory_mb = 0;
    /// In a sandbox: bubblewrap and its arguments, which decide what the program can see.
    std::vector<std::string> bubblewrap;
    /// For a build: the folder outside that receives what it made.
    std::string build_output;
    CgroupTree* cgroups = nullptr;
    /// Paths that the program names, and that its sandbox does not show.
    std::vector<std::string> hidden;
};

} // namespace arena
