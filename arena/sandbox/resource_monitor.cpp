#include "arena/sandbox/resource_monitor.hpp"

#include "arena/process/orphans.hpp"
#include "arena/sandbox/copy_tree.hpp"
#include "arena/sandbox/layers.hpp"
#include "arena/sandbox/process_tree.hpp"
#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/keyctl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>

namespace arena::resource_monitor {
namespace {

constexpr timespec sample_interval{0, 10'000'000};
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

/// GNU make sets its user and group to what they are already before each command, which fails for an unmapped user.
/// So those two calls succeed and do nothing.
void ignore_changes_of_user() {
    std::array<sock_filter, 5> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setresuid, 2, 0),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setresgid, 1, 0),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO)}};
    const sock_fprog filter{steps.size(), steps.data()};
    // A kernel without filters can still run every bot but those.
    syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

void isolate(const Caps& caps) {
    setsid();
    syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr); // No namespace hides the user's keys.
    // A user namespace in which the user is not mapped counts its own processes, and can make no further namespace.
    require(unshare(CLONE_NEWUSER) == 0, "cannot make a user namespace");
    ignore_changes_of_user();
    set_limit(RLIMIT_NPROC, caps.threads + 1); // One more than the cap, so that a sample can see it passed.
    set_limit(RLIMIT_NOFILE, max_descriptors);
    set_limit(RLIMIT_CORE, 0);
}

[[noreturn]] void exec_program(char** command, Enclosure enclosure, const Caps& caps) try {
    dup2(input_descriptor, STDIN_FILENO);
    dup2(output_descriptor, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    prctl(PR_SET_DUMPABLE, 1);                           // Or /proc/self would belong to root.
    std::ofstream("/proc/self/oom_score_adj") << "1000"; // If the machine runs out first, this goes first.
    if (enclosure != Enclosure::open) isolate(caps);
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

Breach breach_of(const Caps& caps, const Folders& scratch, ProcessTree& tree) {
    if (caps.memory_mb == 0) return Breach::none;
    const ProcessTree::Count count = tree.count();
    if (caps.processes > 0 && count.processes > caps.processes) return Breach::processes;
    if (caps.threads > 0 && count.threads > caps.threads) return Breach::threads;
    const std::int64_t most = caps.memory_mb * bytes_in_mb;
    // Forked processes share pages, which the quick count takes twice. The slow count has the last word.
    if (count.memory_bytes > most && (count.processes == 1 || tree.memory_counting_shares() > most))
        return Breach::memory;
    return scratch_breach(caps, scratch);
}

/// Until the program ends, passes a cap, or the arena asks the monitor to finish.
Report watch(pid_t program, const Caps& caps, const Folders& scratch, ProcessTree& tree) {
    sigset_t wake_signals;
    sigemptyset(&wake_signals);
    sigaddset(&wake_signals, SIGCHLD);
    sigaddset(&wake_signals, finish_signal);
    Report report;
    while (true) {
        const int signal = sigtimedwait(&wake_signals, nullptr, &sample_interval);
        report.breach = breach_of(caps, scratch, tree);
        int status = 0;
        pid_t ended = 0;
        while ((ended = waitpid(-1, &status, WNOHANG)) > 0 && ended != program) {
        }
        if (ended == program) report.wait_status = status;
        if (report.breach != Breach::none || ended == program || signal == finish_signal) return report;
    }
}

/// A process may fork between being listed and being killed, so this goes on until there is no child left.
void kill_descendants(ProcessTree& tree) {
    do { // NOLINT(cppcoreguidelines-avoid-do-while)
        if (getpid() == 1)
            kill(-1, SIGKILL);
        else
            tree.kill_all();
    } while (wait(nullptr) > 0);
}

std::int64_t cpu_microseconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return cpu_time_in(usage).count();
}

void write_report(const Report& report) {
    require(pwrite(report_descriptor, &report, sizeof report, 0) == sizeof report,
            "the resource monitor cannot report");
}

void copy_build_out() {
    const std::filesystem::path built = std::filesystem::current_path();
    require(fchdir(output_folder_descriptor) == 0, "cannot keep what was built");
    copy_tree(built, ".");
}

void fill_layers(Enclosure enclosure) {
    const std::vector<std::filesystem::path> all = layers::all();
    for (std::size_t number = 0; number < all.size(); ++number) {
        if (!std::filesystem::exists(layers::source_of(number))) continue;
        (enclosure == Enclosure::sandbox_for_build ? copy_tree : layers::fill)(layers::source_of(number), all[number]);
    }
}

} // namespace

int run(char** arguments) {
    require(arguments[0] && arguments[1] && arguments[2], "the resource monitor is started only by the arena");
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
    if (program == 0) exec_program(arguments + 2, enclosure, caps);
    close(input_descriptor);
    close(output_descriptor);

    ProcessTree tree;
    Report report = watch(program, caps, scratch, tree);
    write_report(report); // Before the arena can see the program's output end.
    kill_descendants(tree);
    report.cpu_microseconds = cpu_microseconds_of_children();
    write_report(report);
    if (enclosure == Enclosure::sandbox_for_build && report.wait_status == 0 && report.breach == Breach::none)
        copy_build_out();
    if (enclosure == Enclosure::sandbox && fchdir(output_folder_descriptor) == 0)
        copy_regular_files(kept_folder, ".", caps.scratch_mb * bytes_in_mb);
    return 0;
}

} // namespace arena::resource_monitor
