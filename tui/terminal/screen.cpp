#include "tui/terminal/screen.hpp"

#include "support/output.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>
// Capabilities in term.h, and keys of ours.
#undef tab
#undef back_tab

namespace tui {
namespace {

constexpr int escape_delay_ms = 25;
constexpr int code_of_paste_begins = KEY_MAX + 1000;
constexpr int code_of_paste_ends = KEY_MAX + 1001;

int usable_colours() {
    const char* const no_color = std::getenv("NO_COLOR");
    if ((no_color != nullptr && *no_color != '\0') || !has_colors() || start_color() == ERR) return 0;
    // A terminal with direct colour has more than 256, but reads the numbers above 7 as shades of blue.
    return COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
}

int pair_of(const Style& style, int colours) {
    const Colour background = style.bg.value_or(colours::paper);
    if (colours == 0) return 0;
    return std::max(0, colours == 256 ? alloc_pair(style.fg.xterm, background.xterm)
                                      : alloc_pair(static_cast<int>(style.fg.hue), static_cast<int>(background.hue)));
}

attr_t attributes_of(const Style& style, int colours) {
    return (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0) | (style.fg.dim && colours < 256 ? A_DIM : 0);
}

/// From the system's descriptions, or else from those of fallback.terminfo.
bool load_terminal_type() {
    int error = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &error) == OK) return true;
    for (const char* description : {FALLBACK_TERMINFO}) {
        setenv("TERMINFO", description, 1);
        if (setupterm(nullptr, STDOUT_FILENO, &error) == OK) return true;
    }
    unsetenv("TERMINFO");
    return false;
}

/// Why the display cannot be drawn on the type of terminal that TERM names. Empty if it can.
std::string terminal_type_problem() {
    const char* const type = std::getenv("TERM");
    if (type == nullptr || *type == '\0') return "TERM is not set";
    const std::string setting = std::string("TERM=") + type;
    if (!load_terminal_type()) return setting + " is not a type of screen that this system knows";
    const bool addressable = cursor_address != nullptr;
    del_curterm(cur_term);
    return addressable ? "" : setting + " cannot move its cursor";
}

} // namespace

bool Screen::available() {
    if (isatty(STDOUT_FILENO) == 0) return false;
    const std::string problem = terminal_type_problem();
    if (!problem.empty())
        support::complain("no display, because " + problem +
                          ". Set TERM to a common type, such as TERM=xterm-256color, or pass --no-tui");
    return problem.empty();
}

// ncurses writes to a descriptor of its own, which `abandon` can redirect without touching standard output.
Screen::Screen()
    : nowhere_(std::fopen("/dev/null", "r+e"), std::fclose),
      output_(fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w"), std::fclose),
      keyboard_(isatty(STDIN_FILENO) != 0 ? STDIN_FILENO : -1) {
    std::setlocale(LC_CTYPE, "");
    tcgetattr(STDOUT_FILENO, &modes_before_);
    if (nowhere_ && output_) terminal_ = newterm(nullptr, output_.get(), keyboard_ < 0 ? nowhere_.get() : stdin);
    if (terminal_ == nullptr) throw std::system_error(errno, std::generic_category(), "cannot start the display");
    abilities_ = {usable_colours(), std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    keypad(stdscr, true);
    define_key("\x1b[200~", code_of_paste_begins);
    define_key("\x1b[201~", code_of_paste_ends);
    nodelay(stdscr, true);
    set_escdelay(escape_delay_ms);
    refit();
}

Screen::~Screen() {
    leave();
    delscreen(terminal_);
}

Screenful Screen::blank_screenful() const { return {getmaxx(stdscr), getmaxy(stdscr), abilities_}; }

void Screen::show(const Screenful& picture) {
    std::vector<cchar_t> row;
    for (int y = 0; y < picture.height(); ++y) {
        row.clear();
        for (int x = 0; x < picture.width(); ++x) {
            const Cell& cell = picture.at(x, y);
            if (cell.glyph == Cell::continuation) continue;
            const std::array<wchar_t, 2> glyph{static_cast<wchar_t>(cell.glyph)};
            int pair = pair_of(cell.style, abilities_.colours);
            setcchar(&row.emplace_back(), glyph.data(), attributes_of(cell.style, abilities_.colours), 0, &pair);
        }
        mvwadd_wchnstr(stdscr, y, 0, row.data(), static_cast<int>(row.size()));
    }
    mark_pastes(true);
    wrefresh(stdscr);
}

std::optional<Key> Screen::next_key() {
    switch (const int code = wgetch(stdscr)) {
    case ERR: return std::nullopt;
    case KEY_RESIZE: return next_key();
    case KEY_LEFT: return keys::left;
    case KEY_RIGHT: return keys::right;
    case KEY_UP: return keys::up;
    case KEY_DOWN: return keys::down;
    case '\r':
    case KEY_ENTER: return keys::enter;
    case KEY_BACKSPACE: return keys::backspace;
    case KEY_BTAB: return keys::back_tab;
    case KEY_HOME: return keys::home;
    case KEY_END: return keys::end;
    case KEY_PPAGE: return keys::page_up;
    case KEY_NPAGE: return keys::page_down;
    case KEY_MOUSE: return keys::mouse;
    case code_of_paste_begins: return keys::paste_begins;
    case code_of_paste_ends: return keys::paste_ends;
    default: return code < KEY_CODE_YES ? code : keys::other;
    }
}

// ncurses waits for another key after a report that is not in the mask, so the mask has every raw report.
void Screen::take_mouse() {
    mmask_t reports = REPORT_MOUSE_POSITION;
    for (int button = 1; button <= 5; ++button)
        reports |= NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    mousemask(reports, nullptr);
    mouseinterval(0);
}

std::vector<Mouse> Screen::mouse_actions() {
    using enum Mouse::Action;
    std::vector<Mouse> actions;
    for (MEVENT event{}; getmouse(&event) == OK;) // Newest first.
        for (const auto& [button, action] :
             {std::pair(BUTTON1_PRESSED, click), {BUTTON4_PRESSED, wheel_up}, {BUTTON5_PRESSED, wheel_down}})
            if ((event.bstate & button) != 0) actions.insert(actions.begin(), {action, {event.x, event.y}});
    return actions;
}

void Screen::mark_pastes(bool wanted) {
    if (std::exchange(marks_pastes_, wanted) == wanted) return;
    std::fputs(wanted ? "\x1b[?2004h" : "\x1b[?2004l", output_.get());
    std::fflush(output_.get());
}

void Screen::leave() {
    mark_pastes(false);
    if (!isendwin()) endwin();
}

void Screen::refit() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, true);
}

void Screen::abandon(pthread_t writer) const {
    dup3(fileno(nowhere_.get()), fileno(output_.get()), O_CLOEXEC);
    // The signal restarts the write that is stuck, on the new descriptor. Until then the terminal is locked.
    pthread_kill(writer, SIGWINCH);
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes_before_);
}

} // namespace tui
