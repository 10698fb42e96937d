#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <chrono>

/// A process whose parent has ended is an orphan. The kernel tells a process's processor time only to whoever reaps
/// it, so the arena adopts the orphans of its bots. In return it must reap them all, or they pile up as zombies.
namespace arena {

std::chrono::microseconds cpu_time_in(const rusage& usage);

/// From now on, the orphans among this process's descendants become its children.
void adopt_orphans();
/// Reaps the orphans of a process group that have exited, but never its leader. Returns their processor time.
std::chrono::microseconds reap_exited_orphans(pid_t group);
/// Waits for the rest of a group that was killed, once its leader is reaped. Returns their processor time.
std::chrono::microseconds reap_killed_group(pid_t group);
/// Reaps the orphans that have exited after leaving their bot's group. Nothing tells whose they were.
void reap_escaped_orphans();

} // namespace arena
