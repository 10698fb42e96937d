#include "arena/batch/progress_lines.hpp"

#include "support/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

int columns_of_window() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col == 0 ? 80 : size.ws_col;
}

} // namespace

void ProgressLines::look(std::unique_lock<std::mutex>& /*lock*/) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_line_) return;
    support::complain(games_.line());
    next_line_ = now + std::min<Duration>(now - start_, std::chrono::minutes(5));
}

ProgressBar::~ProgressBar() {
    if (bar_is_drawn_) support::print_to_stderr("\r\x1b[K");
}

/// The bar gives way to the figures beside it in a narrow window.
void ProgressBar::look(std::unique_lock<std::mutex>& /*lock*/) {
    std::string line = games_.line();
    const int columns = columns_of_window() - 1;
    const int room = std::min(columns - 60, 40);
    if (const std::optional<std::int64_t> wanted = source_->games_wanted(); wanted > 0 && room >= 5)
        line = fmt::format("[{:.<{}}] {}", std::string(room * source_->games_played() / *wanted, '#'), room, line);
    support::print_to_stderr(fmt::format("\r\x1b[K{:.{}}\r", line, columns));
    bar_is_drawn_ = true;
}

} // namespace arena
