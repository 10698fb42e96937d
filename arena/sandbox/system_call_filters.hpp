#pragma once

/// Filters that make a system call succeed and do nothing, in this process and all that it starts. They forbid nothing,
/// since programs give up when such a call fails. Each needs a user namespace of the process's own.
namespace arena {

/// GNU make sets its user and group to what they are already before each command, which fails for an unmapped user.
void ignore_changes_of_user();
/// So that a program stays on the cores that it was given. Throws if the kernel has no filters.
void ignore_changes_of_cores();

} // namespace arena
