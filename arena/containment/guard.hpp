#pragma once

#include "arena/containment/cgroup.hpp"
#include "arena/process/descriptor.hpp"
#include "arena/process/launch.hpp"

namespace arena {

/// The arena's side of one confined program: how to start it under a warden, and what became of it.
class Guard {
public:
    /// `launch` has a confinement.
    explicit Guard(const Launch& launch);

    /// To be started with `report_file` as its descriptor 3.
    const Launch& launch() const { return launch_; }
    int report_file() const { return report_file_.get(); }
    warden::Report report() const;
    /// "used more than 64 MB of memory", or empty.
    std::string breach() const;

private:
    Caps caps_;
    Descriptor report_file_;
    std::unique_ptr<Cgroup> cgroup_;
    Launch launch_;
};

} // namespace arena
