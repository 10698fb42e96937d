#pragma once

#include "arena/sandbox/caps.hpp"

namespace arena {

/// Filters the system calls of this process and all that it starts. A call that programs cannot do without succeeds and
/// does nothing, and one that they can is missing, as in a kernel that was built without it. With `keeps_cores`, the
/// process stays on the cores that it has. Throws if the kernel has no filters.
void filter_system_calls(Enclosure enclosure, bool keeps_cores);

} // namespace arena
