#include "tests/harness/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <utility>

namespace testing {
namespace {

unsigned local_modes(int terminal) {
    termios modes{};
    tcgetattr(terminal, &modes);
    return modes.c_lflag;
}

/// The size without a last UTF-8 character whose rest is still to come.
std::size_t size_of_whole_characters(std::string_view bytes) {
    for (std::size_t count = 1; count <= 3 && count <= bytes.size(); ++count) {
        const std::size_t start = bytes.size() - count;
        const int ones = std::countl_one(static_cast<unsigned char>(bytes[start]));
        if (ones != 1) return std::cmp_greater(ones, count) ? start : bytes.size();
    }
    return bytes.size();
}

} // namespace

Terminal::Terminal(const Words& command) : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)) {
    if (master_ < 0 || unlockpt(master_) != 0) throw std::system_error(errno, std::generic_category(), "posix_openpt");
    const std::string name = ptsname(master_);
    slave_ = open(name.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    modes_ = local_modes(slave_);
    resize(80, 24);
    // The first terminal that a session's leader opens becomes its controlling one.
    program_.emplace(Words{"setsid", "sh", "-c", R"(exec "$@" <>"$0" >&0 2>&0)", name} +
                     Words{"env", "-u", "NO_COLOR", "TERM=screen-256color", "LC_ALL=C.UTF-8"} + command);
}

Terminal::~Terminal() {
    close(master_);
    close(slave_);
}

void Terminal::press(std::string_view keys) const {
    if (write(master_, keys.data(), keys.size()) < 0) throw std::system_error(errno, std::generic_category(), "press");
}

void Terminal::resize(int columns, int rows) {
    drain();
    screen_.resize(columns, rows);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
    ioctl(master_, TIOCSWINSZ, &size);
}

void Terminal::stop_reading() const { tcflow(slave_, TCOOFF); }

void Terminal::hang_up() { close(std::exchange(master_, -1)); }

void Terminal::drain() {
    std::array<char, 65536> buffer{};
    for (ssize_t count = 0; (count = read(master_, buffer.data(), buffer.size())) > 0;)
        output_.append(buffer.data(), count);
    // A read may end anywhere, and libvterm garbles a character that it gets in two pieces.
    const std::size_t whole = size_of_whole_characters(output_);
    screen_.feed(std::string_view(output_).substr(fed_, whole - fed_));
    fed_ = whole;
}

std::string Terminal::screen() {
    drain();
    return screen_.text();
}

bool Terminal::shows(std::string_view text) {
    return eventually([&] { return contains(screen(), text); });
}

bool Terminal::lacks(std::string_view text) {
    return eventually([&] { return !contains(screen(), text); });
}

const std::string& Terminal::output() {
    drain();
    return output_;
}

bool Terminal::has_normal_modes() const { return local_modes(slave_) == modes_; }

bool Terminal::is_restored() {
    drain();
    return has_normal_modes() && !screen_.on_alternate_screen() && screen_.cursor_visible();
}

int Terminal::exit_code() {
    const bool ended = eventually([&] {
        drain();
        siginfo_t info{};
        return waitid(P_PID, pid(), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
    });
    return ended ? program_->wait().code : -1;
}

} // namespace testing
