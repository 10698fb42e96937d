#include "arena/batch/progress.hpp"

#include "arena/standings/standings_output.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

using namespace std::chrono_literals;

bool can_redraw() {
    const char* const name = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && name != nullptr && *name != '\0' && std::string_view(name) != "dumb";
}

winsize window() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_row == 0 || size.ws_col == 0 ? winsize{.ws_row = 24, .ws_col = 80} : size;
}

/// It gives way to the figures beside it in a narrow window.
std::string bar_of(const MatchSource& source) {
    constexpr int columns_beside_it = 54;
    const int columns = std::min(window().ws_col - columns_beside_it, 40);
    if (columns < 5 || !source.games_wanted()) return {};
    const auto filled = columns * source.games_played() / std::max<std::int64_t>(source.games_wanted().value_or(1), 1);
    return fmt::format("[{:.<{}}] ", std::string(filled, '#'), columns);
}

std::string top_of(const Standings& standings) {
    constexpr int rows_beside_the_bots = 5; // The bar, a gap, the headings, the count of the others, and the cursor.
    const std::size_t shown = std::max(window().ws_row - rows_beside_the_bots, 2);
    return ratings_text(standings, shown) +
           (standings.rows.size() > shown ? fmt::format("and {} more\n", standings.rows.size() - shown) : "");
}

} // namespace

Progress::Progress(const MatchSource& source, bool live)
    : source_(&source), live_(live && can_redraw()), games_at_start_(source.games_played()),
      next_update_(start_ + (live_ ? 0s : 10s)) {}

Progress::~Progress() {
    if (lines_drawn_ > 0) redraw({});
}

std::string Progress::pace() const {
    const std::int64_t played = source_->games_played();
    const std::optional<std::int64_t> wanted = source_->games_wanted();
    std::string text = wanted ? fmt::format("{} of {} games", played, *wanted) : fmt::format("{} games", played);
    if (played == games_at_start_) return text;
    const double rate =
        static_cast<double>(played - games_at_start_) / std::chrono::duration<double>(Clock::now() - start_).count();
    text += fmt::format(", {:.{}f}/s", rate, rate < 10 ? 2 : 0);
    if (!wanted) return text;
    const auto left = static_cast<std::int64_t>(static_cast<double>(*wanted - played) / rate);
    return text + fmt::format(", {}{}:{:02}:{:02} left", may_stop_early_ ? "at most " : "", left / 3600, left / 60 % 60,
                              left % 60);
}

void Progress::update() {
    const Clock::time_point now = Clock::now();
    if (now < next_update_) return;
    if (!live_) {
        support::complain(pace());
        next_update_ = now + std::min<Clock::duration>(now - start_, 5min);
        return;
    }
    const Standings standings = source_->standings();
    may_stop_early_ = standings.sprt.has_value();
    redraw(bar_of(*source_) + pace() + "\n\n" + top_of(standings));
    next_update_ = now + 50 * (Clock::now() - now); // The ratings of a large league take time from the bots.
}

bool Progress::leave_standings(const Standings& standings) {
    if (!live_) return false;
    redraw({});
    std::string text = standings_text(standings);
    // A league's ratings would have scrolled away behind its other tables.
    if (standings.rows.size() > 2 && std::ranges::count(text, '\n') + 2 > window().ws_row)
        text += '\n' + top_of(standings);
    support::print_to_stderr(text);
    return true;
}

void Progress::redraw(const std::string& text) {
    // With wrapping off, a line is one row however wide it is, and the way back up is known.
    std::string bytes = lines_drawn_ == 0 ? "\r\x1b[?7l" : fmt::format("\r\x1b[{}A\x1b[?7l", lines_drawn_);
    std::vector<std::string_view> lines = support::split(text, '\n');
    const winsize size = window();
    lines_drawn_ = std::min<std::size_t>(lines.size(), size.ws_row - 1);
    for (std::size_t line = 0; line < lines_drawn_; ++line)
        bytes += fmt::format("\x1b[K{:.{}}\n", lines[line], size.ws_col);
    bytes += "\x1b[J\x1b[?7h";
    support::print_to_stderr(bytes);
}

} // namespace arena
