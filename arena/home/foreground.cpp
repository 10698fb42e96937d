#include "arena/home/foreground.hpp"

#include "arena/process/launch.hpp"
#include "arena/process/signals.hpp"
#include "support/descriptor.hpp"
#include "support/output.hpp"
#include "support/text_file.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace arena::home {
namespace {

/// While it lives, Ctrl-C and Ctrl-\ are for the child alone.
class KeyboardSignalsIgnored {
public:
    KeyboardSignalsIgnored() {
        struct sigaction ignore{};
        ignore.sa_handler = SIG_IGN;
        sigaction(SIGINT, &ignore, &interrupt_);
        sigaction(SIGQUIT, &ignore, &quit_);
    }
    KeyboardSignalsIgnored(const KeyboardSignalsIgnored&) = delete;
    KeyboardSignalsIgnored& operator=(const KeyboardSignalsIgnored&) = delete;
    ~KeyboardSignalsIgnored() { restore(); }

    void restore() const {
        sigaction(SIGINT, &interrupt_, nullptr);
        sigaction(SIGQUIT, &quit_, nullptr);
    }

private:
    struct sigaction interrupt_{};
    struct sigaction quit_{};
};

/// Whether the descriptor became readable before a signal asked the arena to stop.
bool wait_to_read(int descriptor) {
    std::array watched{pollfd{descriptor, POLLIN}, pollfd{stop_descriptor(), POLLIN}};
    while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    return stop_signal() == 0;
}

/// A `Child` has no terminal, so this is none.
int run_on_terminal(std::vector<std::string> command, int errors) {
    const std::string program = command[0] == "arena" ? own_binary() : command[0];
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const KeyboardSignalsIgnored ignored;
    const pid_t child = fork();
    if (child < 0) support::throw_errno("cannot start " + program);
    if (child == 0) {
        ignored.restore();
        for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
        support::restore_descriptor_limit();
        dup2(errors, STDERR_FILENO);
        execvp(program.c_str(), arguments.data());
        support::complain(fmt::format("cannot run {}: {}", program, std::strerror(errno)));
        _exit(127);
    }
    const support::Descriptor exited(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
    if (exited && !wait_to_read(exited.get())) kill(child, stop_signal());
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void wait_for_enter(int status) {
    tcflush(STDIN_FILENO, TCIFLUSH); // Keys that were meant for the command must not wipe its output away.
    support::print(fmt::format("\n{}Press Enter to go back. ",
                               status == 0 ? "" : fmt::format("It ended with status {}. ", status)));
    std::array<char, 4096> line{};
    if (wait_to_read(STDIN_FILENO) && read(STDIN_FILENO, line.data(), line.size()) >= 0) support::print("\n");
}

} // namespace

int run_in_foreground(const tui::home::Action& action) {
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    support::print(fmt::format("$ {}\n", tui::home::command_text(action.command)));
    // The warnings of a view are held, to tell whether it had any.
    const bool holds_errors = action.only_shows && action.command[0] == "arena";
    const support::Descriptor held(holds_errors ? memfd_create("errors", MFD_CLOEXEC) : -1);
    const int status = run_on_terminal(action.command, held ? held.get() : STDERR_FILENO);
    tcsetattr(STDIN_FILENO, TCSANOW, &modes); // One that was killed has not put them back.
    throw_if_interrupted();

    const std::string errors = held ? support::read_start_of(fmt::format("/proc/self/fd/{}", held.get()), 1 << 20) : "";
    support::print_to_stderr(errors);
    if (!action.only_shows || status != 0 || !errors.empty()) wait_for_enter(status);
    return status;
}

} // namespace arena::home
