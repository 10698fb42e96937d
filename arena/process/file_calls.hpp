#pragma once

#include "arena/process/file_observer.hpp"
#include "support/descriptor.hpp"

#include <linux/seccomp.h>

#include <vector>

/// The system calls that take a path.
namespace arena::file_calls {

/// From now on, this thread and all that it starts wait at each such call until it is answered on the returned
/// descriptor. That is empty if the kernel refuses.
support::Descriptor intercept(FileObserver::Interest interest);
/// What a call that is waiting does.
std::vector<FileUse> uses_in(const seccomp_notif& call);

} // namespace arena::file_calls
