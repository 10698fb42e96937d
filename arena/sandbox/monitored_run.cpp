#include "arena/sandbox/monitored_run.hpp"

#include "arena/sandbox/bubblewrap.hpp"
#include "arena/sandbox/proc_files.hpp"
#include "arena/sandbox/words.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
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
    // Only flags that old releases know too. Java takes a quarter of MaxRAM, or more of a small one.
    const std::int64_t heap_mb = memory_mb * 3 / 5;
    return {setting("JAVA_TOOL_OPTIONS", fmt::format("-XX:MaxRAM={}m -XX:ErgoHeapSizeLimit={}m", 4 * heap_mb, heap_mb)),
            setting("NODE_OPTIONS", fmt::format("--max_old_space_size={}", heap_mb))};
}

/// Every Node takes the size of its young generation on the command line, but older ones refuse it in NODE_OPTIONS.
Words with_node_flags(Words command, std::int64_t memory_mb) {
    const std::string flag = fmt::format("--max_semi_space_size={}", std::clamp<std::int64_t>(memory_mb / 64, 1, 16));
    const auto name_at = [&](std::size_t at) {
        return std::filesystem::path(at < command.size() ? command[at] : "").filename();
    };
    const std::size_t program = name_at(0) == "env" ? 1 : 0;
    if (name_at(program) == "node") command.insert(command.begin() + static_cast<std::ptrdiff_t>(program) + 1, flag);
    if (constexpr std::string_view start = "exec node "; command.size() == 3 && command[2].starts_with(start))
        command[2].insert(start.size(), flag + ' ');
    return command;
}

} // namespace

MonitoredRun::MonitoredRun(const Launch& launch, const Confinement& confinement)
    : caps_(caps_of(confinement.enclosure, confinement.memory_mb)),
      sandboxed_(confinement.enclosure != Enclosure::open), advice_(confinement.advice),
      report_file_(memfd_create("monitor-report", MFD_CLOEXEC)) {
    if (!report_file_) support::throw_errno("cannot make the resource monitor's report");
    if (confinement.cgroups != nullptr) cgroup_ = confinement.cgroups->add(caps_);
    Words environment = launch.environment;
    if (caps_.memory_mb > 0) append(environment, heap_settings(caps_.memory_mb, confinement.enclosure));
    std::string output_folder = confinement.build_output;
    if (sandboxed_ && !launch.kept_folder.empty()) {
        output_folder = launch.kept_folder;
        environment.push_back(fmt::format("{}={}", kept_folder_variable, resource_monitor::kept_folder));
        if (geteuid() == 0 && chown(output_folder.c_str(), resource_monitor::nobody, resource_monitor::nobody) != 0)
            support::throw_errno("cannot hand over " + output_folder);
    }

    if (!output_folder.empty()) {
        output_folder_ = support::open_file(output_folder, O_RDONLY);
        if (!output_folder_) support::throw_errno("cannot open " + output_folder);
    }

    // A shell joins the cgroup first, so that no page is allocated outside it.
    if (cgroup_) launch_.command = {"/bin/sh", "-c", R"(echo 0 >"$0" && exec "$@")", cgroup_->procs_file().string()};
    if (!sandboxed_) {
        launch_.folder = launch.folder;
        launch_.environment = std::move(environment);
    } else {
        append(launch_.command, confinement.bubblewrap);
        for (const std::string& entry : environment)
            append(launch_.command, {"--setenv", entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1)});
    }
    append(launch_.command, {sandboxed_ ? arena_in_sandbox : own_binary(), resource_monitor::flag,
                             std::to_string(static_cast<int>(confinement.enclosure)),
                             std::to_string(confinement.memory_mb), fmt::to_string(fmt::join(launch.cores, ","))});
    append(launch_.command, caps_.memory_mb > 0 ? with_node_flags(launch.command, caps_.memory_mb) : launch.command);
}

std::vector<int> MonitoredRun::descriptors(int input, int output, int error) const {
    static const support::Descriptor nothing = [] {
        support::Descriptor device = support::open_file("/dev/null", O_RDONLY);
        if (!device) support::throw_errno("cannot open /dev/null");
        return device;
    }();
    std::vector<int> all(resource_monitor::output_folder_descriptor + 1, nothing.get());
    all[STDOUT_FILENO] = all[STDERR_FILENO] = error;
    all[resource_monitor::report_descriptor] = report_file_.get();
    all[resource_monitor::input_descriptor] = input;
    all[resource_monitor::output_descriptor] = output;
    if (output_folder_) all[resource_monitor::output_folder_descriptor] = output_folder_.get();
    return all;
}

resource_monitor::Findings MonitoredRun::read_report() const {
    resource_monitor::Findings report;
    if (pread(report_file_.get(), &report, sizeof report, 0) != sizeof report) report = {};
    if (cgroup_ && cgroup_->ran_out_of_memory()) report.breach = resource_monitor::Breach::memory;
    return report;
}

Supervision::Ending MonitoredRun::ending() const {
    const resource_monitor::Findings written = read_report();
    return {written.wait_status, std::chrono::microseconds(written.cpu_microseconds)};
}

std::chrono::nanoseconds MonitoredRun::cpu_time_so_far(pid_t supervisor) {
    if (!sandboxed_) monitor_ = supervisor;
    if (monitor_ == 0)
        for (const pid_t child_of_bubblewrap : proc::children_of(supervisor)) monitor_ = child_of_bubblewrap;
    return cpu_meter_.read(monitor_);
}

bool MonitoredRun::is_runnable(pid_t supervisor) const {
    return proc::is_runnable(supervisor) || std::ranges::any_of(proc::descendants_of(supervisor), proc::is_runnable);
}

std::string MonitoredRun::advice(std::string_view errors) const { return advice_ ? advice_(errors) : std::string(); }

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
