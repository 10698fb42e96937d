#pragma once

#include "arena/sandbox/caps.hpp"

#include <sys/types.h>

#include <csignal>
#include <cstdint>

/// The resource monitor is this binary, run as the parent of one confined program. It stops a program that passes a
/// cap, and leaves nothing of it behind. In a sandbox it is process 1, which the program can neither signal nor trace.
namespace arena::resource_monitor {

/// arena --as-monitor ENCLOSURE MEMORY_MB CORES COMMAND...
constexpr const char* flag = "--as-monitor";

constexpr int report_descriptor = 3;
/// The program's input and output go by these, since bubblewrap would keep 0 and 1 open after the program closed them.
constexpr int input_descriptor = 4;
constexpr int output_descriptor = 5;
/// The folder outside that receives what a build made, or what a program keeps.
constexpr int output_folder_descriptor = 6;

/// Tells the resource monitor to finish. Bubblewrap, in the same process group, ignores it.
constexpr int finish_signal = SIGURG;

/// A sandboxed program's `Launch::kept_folder`, which is copied out when it has ended.
constexpr const char* kept_folder = "/tmp/arena-kept";
constexpr uid_t nobody = 65534;

enum class Breach : std::uint8_t { none, memory, processes, threads, scratch, scratch_files };

/// Written at the start of the file behind `report_descriptor`.
struct Findings {
    Breach breach = Breach::none;
    int wait_status = SIGKILL; ///< Of the program.
    std::int64_t cpu_microseconds = 0;
};

/// `arguments` follow the flag, and end in a null pointer.
int run(char** arguments);

} // namespace arena::resource_monitor
