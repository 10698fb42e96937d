#include "arena/sandbox/monitored_run.hpp"

#include "arena/sandbox/words.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

namespace arena {
namespace {

/// Java and Node size their heaps by the machine, and would pass the cap with garbage before they collected any.
Words heap_settings(std::int64_t memory_mb, Enclosure enclosure) {
    const auto setting = [&](const char* name, const std::string& options) {
        const char* const own = enclosure == Enclosure::open ? std::getenv(name) : nullptr;
        return fmt::format("{}={}{}{}", name, options, own ? " " : "", own ? own : "");
    };
    return {setting("JAVA_TOOL_OPTIONS", fmt::format("-XX:MaxRAM={}m -XX:MaxRAMPercentage=60", memory_mb)),
            setting("NODE_OPTIONS", fmt::format("--max-old-space-size={} --max-semi-space-size={}", memory_mb * 3 / 5,
                                                std::clamp<std::int64_t>(memory_mb / 64, 1, 16)))};
}

} // namespace

MonitoredRun::MonitoredRun(const Launch& launch, const Confinement& confinement)
    : caps_(caps_of(confinement.enclosure, confinement.memory_mb)),
      report_file_(memfd_create("monitor-report", MFD_CLOEXEC)) {
    if (!report_file_) support::throw_errno("cannot make the resource monitor's report");
    if (confinement.cgroups != nullptr) cgroup_ = confinement.cgroups->add(caps_);
    Words environment = launch.environment;
    append(environment, heap_settings(caps_.memory_mb, confinement.enclosure));

    // A shell does what must happen between fork and exec: it joins the cgroup ($0), so that no page is allocated
    // outside it, and moves the pipes and the build's output folder ($1) to the descriptors that the monitor expects.
    launch_.command = {"/bin/sh", "-c",
                       fmt::format(R"(echo 0 >"$0" && exec {}<&0 {}>&1 {}<"$1" </dev/null >&2 && shift && exec "$@")",
                                   resource_monitor::input_descriptor, resource_monitor::output_descriptor,
                                   resource_monitor::build_output_descriptor),
                       cgroup_ ? cgroup_->procs_file().string() : "/dev/null",
                       confinement.build_output.empty() ? "/dev/null" : confinement.build_output};
    if (confinement.enclosure == Enclosure::open) {
        launch_.folder = launch.folder;
        launch_.environment = std::move(environment);
    } else {
        append(launch_.command, confinement.bubblewrap);
        for (const std::string& entry : environment)
            append(launch_.command, {"--setenv", entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1)});
    }
    append(launch_.command,
           {own_binary(), resource_monitor::flag, std::to_string(static_cast<int>(confinement.enclosure)),
            std::to_string(confinement.memory_mb)});
    append(launch_.command, launch.command);
}

resource_monitor::Report MonitoredRun::read_report() const {
    resource_monitor::Report report;
    if (pread(report_file_.get(), &report, sizeof report, 0) != sizeof report) report = {};
    if (cgroup_ && cgroup_->ran_out_of_memory()) report.breach = resource_monitor::Breach::memory;
    return report;
}

Supervision::Report MonitoredRun::report() const {
    const resource_monitor::Report written = read_report();
    return {written.wait_status, std::chrono::microseconds(written.cpu_microseconds)};
}

std::string MonitoredRun::breach() const {
    using enum resource_monitor::Breach;
    switch (read_report().breach) {
    case memory: return fmt::format("used more than {} MB of memory", caps_.memory_mb);
    case processes: return fmt::format("ran more than {} processes", caps_.processes);
    case threads: return fmt::format("ran more than {} threads", caps_.threads);
    case scratch: return fmt::format("filled its {} MB of scratch disk space", caps_.scratch_mb);
    case scratch_files: return fmt::format("made more than {} files in its scratch disk space", caps_.scratch_files);
    default: return {};
    }
}

} // namespace arena
