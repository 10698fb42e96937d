#include "arena/cli/progress.hpp"

#include "arena/cli/output.hpp"
#include "arena/cli/standings_output.hpp"
#include "protocol/text.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace arena {
namespace {

using namespace std::chrono_literals;

constexpr int bar_columns = 30;
/// The bar, the headings, the lines on a pair, and the cursor.
constexpr int rows_beside_the_bots = 9;

bool can_redraw() {
    const char* const name = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && name != nullptr && *name != '\0' && std::string_view(name) != "dumb";
}

int terminal_rows() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_row == 0 ? 24 : size.ws_row;
}

} // namespace

Progress::Progress(const Batch& batch, bool live)
    : batch_(&batch), live_(live && can_redraw()), games_at_start_(batch.games_played()),
      next_update_(start_ + (live_ ? 0s : 10s)) {}

Progress::~Progress() {
    if (lines_drawn_ > 0) redraw({});
}

std::string Progress::pace() const {
    const std::int64_t played = batch_->games_played();
    std::string text = fmt::format("{} of {} games", played, batch_->games_wanted());
    if (played == games_at_start_) return text;
    const double rate =
        static_cast<double>(played - games_at_start_) / std::chrono::duration<double>(Clock::now() - start_).count();
    const auto left = static_cast<std::int64_t>(static_cast<double>(batch_->games_wanted() - played) / rate);
    return text + fmt::format(", {:.{}f}/s, {}:{:02}:{:02} left", rate, rate < 10 ? 2 : 0, left / 3600, left / 60 % 60,
                              left % 60);
}

void Progress::update() {
    const Clock::time_point now = Clock::now();
    if (now < next_update_) return;
    if (!live_) {
        complain(pace());
        next_update_ = now + std::min<Clock::duration>(now - start_, 5min);
        return;
    }
    const auto filled = bar_columns * batch_->games_played() / std::max<std::int64_t>(batch_->games_wanted(), 1);
    redraw(fmt::format("[{:.<{}}] {}\n\n{}", std::string(filled, '#'), bar_columns, pace(),
                       ratings_text(batch_->standings(), std::max(terminal_rows() - rows_beside_the_bots, 2))));
    next_update_ = now + 50 * (Clock::now() - now); // The ratings of a large league take time from the bots.
}

void Progress::redraw(const std::string& text) {
    // With wrapping off, a line is one row however wide it is, and the way back up is known.
    std::string bytes = lines_drawn_ == 0 ? "\r\x1b[?7l" : fmt::format("\r\x1b[{}A\x1b[?7l", lines_drawn_);
    std::vector<std::string_view> lines = protocol::split(text, '\n');
    lines_drawn_ = std::min<std::size_t>(lines.size(), terminal_rows() - 1);
    for (std::size_t line = 0; line < lines_drawn_; ++line) bytes += fmt::format("\x1b[K{}\n", lines[line]);
    bytes += "\x1b[J\x1b[?7h";
    std::fputs(bytes.c_str(), stderr);
}

} // namespace arena
