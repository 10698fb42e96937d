#include "arena/sandbox/resource_monitor.hpp"

#include "arena/files/file_list.hpp"
#include "arena/process/orphans.hpp"
#include "arena/sandbox/layers.hpp"
#include "arena/sandbox/process_tree.hpp"
#include "arena/sandbox/sample_timer.hpp"
#include "arena/sandbox/system_call_filters.hpp"
#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <grp.h>
#include <linux/keyctl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace arena::resource_monitor {
namespace {

constexpr rlim_t max_descriptors = 1024;
constexpr int cannot_run = 127;

void require(bool done, const char* what) {
    if (!done) support::throw_errno(what);
}

void set_limit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
    require(setrlimit(resource, &limit) == 0, "cannot set a resource limit");
}

/// Root would own the system's files, and is exempt from the limit on processes.
void drop_root() {
    if (geteuid() != 0) return;
    require(setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0, "cannot become the user nobody");
}

/// `list` has numbers with commas between them.
void keep_to_cores(std::string_view list) {
    cpu_set_t cores{};
    for (const std::string_view core : support::split(list, ','))
        CPU_SET(support::parse_number<int>(core).value_or(0), &cores);
    require(sched_setaffinity(0, sizeof cores, &cores) == 0, "cannot move the program to its cores");
}

void isolate(const Caps& caps) {
    setsid();
    syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr); // No namespace hides the user's keys.
    // A user namespace in which the user is not mapped counts its own processes, and can make no further namespace.
    require(unshare(CLONE_NEWUSER) == 0, "cannot make a user namespace");
    set_limit(RLIMIT_NPROC, caps.threads + 1); // One more than the cap, so that a sample can see it passed.
    set_limit(RLIMIT_NOFILE, max_descriptors);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_NICE, 0); // Some users may raise the priority of their programs.
    set_limit(RLIMIT_RTPRIO, 0);
}

[[noreturn]] void exec_program(char** command, Enclosure enclosure, const Caps& caps, std::string_view cores) try {
    dup2(input_descriptor, STDIN_FILENO);
    dup2(output_descriptor, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    prctl(PR_SET_DUMPABLE, 1);                           // Or /proc/self would belong to root.
    std::ofstream("/proc/self/oom_score_adj") << "1000"; // If the machine runs out first, this goes first.
    if (enclosure != Enclosure::open) isolate(caps);
    if (!cores.empty()) keep_to_cores(cores);
    if (enclosure != Enclosure::open) filter_system_calls(enclosure, !cores.empty());
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(command[0], command);
    support::throw_errno(fmt::format("cannot run {}{}", command[0],
                                     enclosure == Enclosure::open ? "" : " in the sandbox (see --sandbox-read)"));
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    _exit(cannot_run);
}

using Folders = std::vector<support::Descriptor>;

/// They are held open, since a program can rename the folders above one.
Folders open_scratch_folders() {
    std::vector<std::filesystem::path> paths = layers::all();
    paths.insert(paths.end(), {"/tmp", "/dev/shm"});
    Folders folders;
    for (const std::filesystem::path& path : paths) folders.emplace_back(open(path.c_str(), O_PATH | O_CLOEXEC));
    return folders;
}

Breach scratch_breach(const Caps& caps, const Folders& scratch) {
    for (const support::Descriptor& folder : scratch) {
        struct statvfs space{};
        require(fstatvfs(folder.get(), &space) == 0, "cannot measure the scratch space");
        if (space.f_bfree == 0) return Breach::scratch;
        if (std::cmp_greater(space.f_files - space.f_ffree, caps.scratch_files)) return Breach::scratch_files;
    }
    return Breach::none;
}

struct Sample {
    Breach breach = Breach::none;
    std::int64_t bytes_left = 0;
};

Sample take_sample(const Caps& caps, const Folders& scratch, ProcessTree& tree) {
    const ProcessTree::Count count = tree.count();
    if (caps.processes > 0 && count.processes > caps.processes) return {Breach::processes};
    if (caps.threads > 0 && count.threads > caps.threads) return {Breach::threads};
    const std::int64_t most = caps.memory_mb * bytes_in_mb;
    // Forked processes share pages, which the quick count takes twice. The slow count has the last word.
    if (count.memory_bytes > most && (count.processes == 1 || tree.memory_counting_shares() > most))
        return {Breach::memory};
    return {scratch_breach(caps, scratch), most - count.memory_bytes};
}

/// Until the program ends, passes a cap, or the arena asks the monitor to finish.
Findings watch(pid_t program, const Caps& caps, const Folders& scratch) {
    sigset_t wake_signals;
    sigemptyset(&wake_signals);
    for (const int signal : {SIGCHLD, finish_signal, SampleTimer::signal}) sigaddset(&wake_signals, signal);
    const bool capped = caps.memory_mb > 0;
    ProcessTree tree;
    SampleTimer timer;
    Sample sample;
    Findings report;
    while (true) {
        const timespec wait = to_timespec(timer.plan(tree.members(), sample.bytes_left));
        const int signal = sigtimedwait(&wake_signals, nullptr, capped ? &wait : nullptr);
        if (capped) sample = take_sample(caps, scratch, tree);
        report.breach = sample.breach;
        int status = 0;
        pid_t ended = 0;
        while ((ended = waitpid(-1, &status, WNOHANG)) > 0 && ended != program) {
        }
        if (ended == program) report.wait_status = status;
        if (report.breach != Breach::none || ended == program || signal == finish_signal) return report;
    }
}

/// A process may fork between being listed and being killed, so this goes on until there is no child left.
void kill_descendants() {
    do { // NOLINT(cppcoreguidelines-avoid-do-while)
        if (getpid() == 1)
            kill(-1, SIGKILL);
        else
            ProcessTree::kill_all();
    } while (wait(nullptr) > 0);
}

std::int64_t cpu_microseconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return cpu_time_in(usage).count();
}

void write_report(const Findings& report) {
    require(pwrite(report_descriptor, &report, sizeof report, 0) == sizeof report,
            "the resource monitor cannot report");
}

void copy_folder(const std::filesystem::path& from, const std::filesystem::path& to) {
    copy_files(list_files({from}, {}), from, to, Readers::anyone);
}

/// The folder outside has no path within the sandbox.
const std::filesystem::path& output_folder() {
    static const std::filesystem::path path = fmt::format("/proc/self/fd/{}", output_folder_descriptor);
    return path;
}

/// As far as they fit. It leaves out what it cannot read.
void copy_kept_files_out(std::uintmax_t max_bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::is_symlink(kept_folder, ignored) || !fs::is_directory(output_folder(), ignored)) return;
    for (fs::recursive_directory_iterator entry(kept_folder, fs::directory_options::skip_permission_denied, ignored);
         entry != fs::end(entry); entry.increment(ignored)) {
        if (!fs::is_regular_file(entry->symlink_status(ignored)) || entry->file_size(ignored) > max_bytes) continue;
        max_bytes -= entry->file_size(ignored);
        layers::try_to_copy(*entry, support::moved_path(*entry, kept_folder, output_folder()));
    }
}

void fill_layers(Enclosure enclosure) {
    const std::vector<std::filesystem::path> all = layers::all();
    for (std::size_t number = 0; number < all.size(); ++number) {
        if (!std::filesystem::exists(layers::source_of(number))) continue;
        (enclosure == Enclosure::sandbox_for_build ? copy_folder : layers::fill)(layers::source_of(number),
                                                                                 all[number]);
    }
}

} // namespace

int run(char** arguments) {
    require(arguments[0] && arguments[1] && arguments[2] && arguments[3],
            "the resource monitor is started only by the arena");
    const auto enclosure = static_cast<Enclosure>(support::parse_number<int>(arguments[0]).value_or(0));
    const Caps caps = caps_of(enclosure, support::parse_number<std::int64_t>(arguments[1]).value_or(0));
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    prctl(PR_SET_NAME, "bot-monitor");
    adopt_orphans(); // So that no descendant can hide by outliving its parent.
    Folders scratch;
    if (enclosure != Enclosure::open) {
        drop_root();
        fill_layers(enclosure);
        scratch = open_scratch_folders();
    }

    const pid_t program = _Fork(); // In the child of fork, ThreadSanitizer starts a thread, and `unshare` allows none.
    require(program >= 0, "cannot start a process");
    if (program == 0) exec_program(arguments + 3, enclosure, caps, arguments[2]);
    close(input_descriptor);
    close(output_descriptor);

    Findings report = watch(program, caps, scratch);
    write_report(report); // Before the arena can see the program's output end.
    kill_descendants();
    report.cpu_microseconds = cpu_microseconds_of_children();
    write_report(report);
    if (enclosure == Enclosure::sandbox_for_build && report.wait_status == 0 && report.breach == Breach::none)
        copy_folder(std::filesystem::current_path(), output_folder());
    if (enclosure == Enclosure::sandbox) copy_kept_files_out(caps.scratch_mb * bytes_in_mb);
    return 0;
}

} // namespace arena::resource_monitor
