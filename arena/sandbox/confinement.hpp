#pragma once

#include "arena/sandbox/caps.hpp"

#include <functional>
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
    /// What to tell the user of a failure with this on standard error.
    std::function<std::string(std::string_view errors)> advice;
};

} // namespace arena
