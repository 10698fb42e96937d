#include "arena/process/child.hpp"

#include "arena/process/fork_server.hpp"
#include "arena/process/orphans.hpp"
#include "arena/process/supervision.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <mutex>
#include <shared_mutex>
#include <system_error>

namespace arena {
namespace {

// A killed process that a debugger holds, or that hangs in the kernel, must not hang the arena.
constexpr int max_dying_ms = 2000;
constexpr int max_supervisor_ms = 500;

std::shared_mutex children_starting;

std::vector<const char*> pointers_to(const std::vector<std::string>& words) {
    std::vector<const char*> pointers(words.size());
    std::ranges::transform(words, pointers.begin(), &std::string::c_str);
    return pointers;
}

std::vector<const char*> environment_with(const std::vector<std::string>& added) {
    std::vector<const char*> all = pointers_to(added);
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view name_and_sign(*entry, std::strcspn(*entry, "=") + 1);
        if (std::ranges::none_of(added, [&](const std::string& own) { return own.starts_with(name_and_sign); }))
            all.push_back(*entry);
    }
    return all;
}

/// All that the child needs, made ready beforehand: it borrows the arena's memory until exec, and may not allocate.
struct ExecArguments {
    std::vector<const char*> command;
    std::vector<const char*> environment;
    const std::string& folder;
    std::vector<int> descriptors; ///< They become 0, 1, 2 and so on.
    std::atomic<pid_t>* cleanup_slot;
    std::atomic<pid_t>& traced_pid;
    std::size_t stack_bytes;
    volatile int exec_error = 0;
};

[[noreturn]] void exec_program(ExecArguments& arguments) {
    setsid();
    arguments.traced_pid = getpid();
    // The cleanup process cannot wake before this, because the child still holds the pipe to it open.
    if (arguments.cleanup_slot != nullptr) *arguments.cleanup_slot = getpid();
    const auto count = static_cast<int>(arguments.descriptors.size());
    for (int& descriptor : arguments.descriptors)
        if (descriptor < count) descriptor = fcntl(descriptor, F_DUPFD, count); // Another is to take its number.
    for (int number = 0; number < count; ++number) dup2(arguments.descriptors[number], number);
    closefrom(count);
    support::restore_descriptor_limit();
    if (rlimit stack{}; arguments.stack_bytes > 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = std::min<rlim_t>(arguments.stack_bytes, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
    }
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (arguments.folder.empty() || chdir(arguments.folder.c_str()) == 0)
        execvpe(arguments.command[0], const_cast<char**>(arguments.command.data()),
                const_cast<char**>(arguments.environment.data()));
    arguments.exec_error = errno;
    _exit(127);
}

/// Unlike fork, vfork costs the same however much memory the arena holds.
pid_t spawn(ExecArguments& arguments) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    // NOLINTNEXTLINE(bugprone-unsafe-functions): posix_spawn cannot tell the cleanup process in time.
    const pid_t pid = vfork();
    if (pid == 0) exec_program(arguments);
    if (pid > 0) arguments.traced_pid = pid; // ThreadSanitizer makes it a fork, whose child cannot tell us.
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return pid;
}

} // namespace

Child::Child(const Launch& program, Streams streams)
    : supervision_(program.supervise ? program.supervise(program) : nullptr), slot_(CleanupProcess::reserve()),
      subject_(std::make_shared<FileTracer::Subject>()) {
    subject_->observers = program.observers;
    if (program.merges_output) streams.output = streams.error;
    if (program.fork_servers != nullptr && program.fork_servers->can_start(program))
        fork_from_server(program, streams);
    else
        spawn_program(supervision_ ? supervision_->launch() : program, streams, program.stack_bytes);

    exit_descriptor_ = support::Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
    if (exit_descriptor_) return;
    const int error = errno;
    for (const pid_t target : {-pid_, pid_}) kill(target, SIGKILL);
    waitpid(pid_, nullptr, 0);
    errno = error;
    support::throw_errno("cannot watch a process");
}

void Child::spawn_program(const Launch& launch, Streams streams, std::size_t stack_bytes) {
    tracer_ = FileTracer::of_this_thread(subject_->observers.interest());
    const auto [input, output, error] = streams;
    ExecArguments arguments{pointers_to(launch.command),
                            environment_with(launch.environment),
                            launch.folder,
                            supervision_ ? supervision_->descriptors(input, output, error)
                                         : std::vector{input, output, error},
                            slot_.get(),
                            subject_->pid,
                            stack_bytes};
    arguments.command.push_back(nullptr);
    arguments.environment.push_back(nullptr);
    int spawn_error = 0;
    const auto start = [&] {
        pid_ = spawn(arguments);
        spawn_error = errno;
    };
    {
        const std::shared_lock starting(children_starting);
        tracer_ ? tracer_->start(subject_, start) : start();
    }
    errno = spawn_error;
    if (pid_ < 0) support::throw_errno("cannot start a process");
    if (arguments.exec_error != 0)
        start_error_ = fmt::format("{}: {}", launch.command[0], std::generic_category().message(arguments.exec_error));
}

// The fork opens no file of its own before it is sent something, so it is traced in time.
void Child::fork_from_server(const Launch& launch, Streams streams) {
    ForkServers::Fork fork = launch.fork_servers->start(launch, streams);
    parent_ = std::move(fork.server);
    subject_->pid = pid_ = fork.pid;
    if (slot_) *slot_ = pid_;
    tracer_ = parent_->tracer;
    if (tracer_) tracer_->add(subject_);
}

Child::~Child() { end(); }

void Child::kill_group() const {
    if (pid_ > 1) kill(-pid_, supervision_ ? supervision_->finish_signal() : SIGKILL);
}

bool Child::has_exited() const {
    pollfd exit{exit_descriptor_.get(), POLLIN, 0};
    return pid_ == 0 || poll(&exit, 1, 0) > 0;
}

void Child::reap_orphans() {
    if (pid_ > 0) cpu_time_ += reap_exited_orphans(pid_);
}

void Child::leave_unobserved(const std::set<std::filesystem::path>& scripts) {
    if (tracer_) tracer_->leave_unobserved(*subject_, scripts);
}

void Child::await_supervisor() const {
    constexpr int between_requests_ms = 10; // A supervisor that is still starting does not hear the first.
    pollfd exit{exit_descriptor_.get(), POLLIN, 0};
    for (int waited = 0; waited < max_supervisor_ms; waited += between_requests_ms) {
        kill_group();
        if (poll(&exit, 1, between_requests_ms) > 0) return;
    }
}

bool Child::reap(pid_t pid) {
    if (const std::optional<ForkServer::Exit> exit = parent_ ? parent_->reap(pid) : std::nullopt) {
        wait_status_ = exit->wait_status;
        cpu_time_ += exit->cpu_time;
        return true;
    }
    rusage usage{};
    if (wait4(pid, &wait_status_, WNOHANG, &usage) <= 0) return false;
    cpu_time_ += cpu_time_in(usage);
    return true;
}

void Child::end() {
    if (pid_ <= 0) return;
    if (supervision_) await_supervisor();
    if (parent_) kill(pid_, SIGKILL); // It may have no group of its own yet.
    kill(-pid_, SIGKILL);             // Before reaping: until then, no other group can get this id.
    if (slot_) *slot_ = -pid_;
    pollfd exit{exit_descriptor_.get(), POLLIN, 0};
    while (poll(&exit, 1, max_dying_ms) < 0 && errno == EINTR) {
    }
    if (exit.revents != 0 && reap(pid_)) cpu_time_ += reap_killed_group(pid_);
    pid_ = 0;
    slot_.reset();
    if (tracer_) tracer_->forget(*subject_);
    reap_escaped_orphans();
    exit_descriptor_ = {};
    if (!supervision_) return;
    const Supervision::Ending report = supervision_->ending();
    cpu_time_ = report.cpu_time;
    if (wait_status_ == 0) wait_status_ = report.wait_status; // Otherwise the supervisor or the sandbox failed.
}

void wait_for_starting_children() { const std::scoped_lock none_is_starting(children_starting); }

std::string Child::breach() const { return supervision_ ? supervision_->breach() : std::string(); }

std::chrono::nanoseconds Child::cpu_time_so_far() { return supervision_->cpu_time_so_far(pid_); }

bool Child::is_runnable() const { return supervision_->is_runnable(pid_); }

std::string Child::advice(std::string_view errors) const {
    const bool exited_with_error = WIFEXITED(wait_status_) && WEXITSTATUS(wait_status_) != 0;
    return supervision_ && exited_with_error ? supervision_->advice(errors) : std::string();
}

bool Child::ended_by_itself() const { return wait_status_ >= 0 && wait_status_ != SIGKILL; }

int Child::exit_status() const {
    return WIFEXITED(wait_status_) ? WEXITSTATUS(wait_status_) : 128 + WTERMSIG(wait_status_);
}

std::string Child::fate() const {
    if (!start_error_.empty()) return fmt::format("could not be started ({})", start_error_);
    if (std::string cap = breach(); !cap.empty()) return cap;
    if (WIFEXITED(wait_status_)) return fmt::format("exited with status {}", WEXITSTATUS(wait_status_));
    const char* const description = sigdescr_np(WTERMSIG(wait_status_));
    return fmt::format("died of signal {} ({})", WTERMSIG(wait_status_),
                       description == nullptr ? "unnamed" : description);
}

} // namespace arena
