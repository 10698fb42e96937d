#pragma once

#include "arena/sandbox/caps.hpp"

#include <string>
#include <vector>

namespace arena {

class CgroupTree;

/// How one program is held.
struct Confinement {
    Enclosure enclosure = Enclosure::open;
    std::int64_t memory_mb = 0;
    /// In a sandbox: bubblewrap and its arguments, which make the program's world.
    std::vector<std::string> bubblewrap;
    /// For a build: the folder outside that receives what it made.
    std::string yield;
    CgroupTree* cgroups = nullptr;
};

} // namespace arena
