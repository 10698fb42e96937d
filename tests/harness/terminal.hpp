#pragma once

#include "tests/harness/run.hpp"
#include "tests/harness/virtual_screen.hpp"

#include <optional>

namespace testing {

/// A program on a pseudo-terminal of 80x24, as the leader of its session.
class Terminal {
public:
    /// The command is given to `env`, so it may begin with settings such as `TERM=dumb`.
    explicit Terminal(const Words& command);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    pid_t pid() const { return program_->pid(); }
    void press(std::string_view keys) const;
    void resize(int columns, int rows);
    /// Like Ctrl-S: the program's writes block from now on.
    void stop_reading() const;
    void hang_up();

    std::string screen();
    /// Waits for the text to be on the screen.
    bool shows(std::string_view text);
    /// Waits for the text to be off the screen. A picture arrives in pieces, so old rows may linger.
    bool lacks(std::string_view text);
    /// Every byte that the program has written.
    const std::string& output();
    /// Whether the modes are as they were at the start.
    bool has_normal_modes() const;
    /// That, and the normal screen with its cursor.
    bool is_restored();
    /// Waits for the program to end; -1 if it does not.
    int exit_code();

private:
    void drain();

    int master_ = -1;
    int slave_ = -1;
    unsigned modes_ = 0;
    std::optional<Running> program_;
    VirtualScreen screen_{80, 24};
    std::string output_;
    std::size_t fed_ = 0; ///< How much of the output the screen has had.
};

} // namespace testing
