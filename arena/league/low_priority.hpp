#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <future>

namespace arena {

/// From now on this thread, and all that it starts, gives way to the bots of running matches. It cannot be undone.
inline void give_way_to_matches() {
    constexpr int steps = 10;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + steps);
}

/// Does the work on such a thread, and waits for it.
template <typename Work>
void giving_way_to_matches(Work work) {
    std::async(std::launch::async, [&] {
        give_way_to_matches();
        work();
    }).get();
}

} // namespace arena
