#pragma once

#include "tui/pages/page.hpp"

#include <pthread.h>
#include <termios.h>

#include <cstdio>
#include <memory>

struct screen;

namespace tui {

/// The terminal on standard output, in full-screen mode for as long as this lives. The only user of ncurses.
class Screen {
public:
    /// Whether standard output is a terminal that can show the display. If it is a terminal that cannot, this says
    /// why on standard error, so ask only when a display is wanted.
    static bool available();

    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    /// Of the terminal's present size.
    Screenful blank_screenful() const;
    void show(const Screenful& picture);
    /// The descriptor to watch for keys; -1 if standard input is not a terminal.
    int keyboard() const { return keyboard_; }
    /// Never waits.
    std::optional<Key> next_key();
    /// From now on, `next_key` may give `keys::mouse`.
    void take_mouse();
    /// What the mouse has done, after that key. Oldest first.
    std::vector<Mouse> mouse_actions();
    /// Gives the terminal back, until the next `show`.
    void leave();
    /// Makes the next `show` paint everything, at the terminal's present size.
    void refit();
    /// For a terminal that has stopped reading: restores its modes and sends all further output nowhere.
    /// For another thread than the `writer` to call, while SIGWINCH has a handler.
    void abandon(pthread_t writer) const;

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// Has the terminal put `keys::paste_begins` and `keys::paste_ends` around pasted text.
    void mark_pastes(bool wanted);

    File nowhere_;
    File output_;
    int keyboard_;
    termios modes_before_{};
    screen* terminal_ = nullptr;
    Abilities abilities_;
    bool marks_pastes_ = false;
};

} // namespace tui
