// The view of many matches. A `Browser` puts standings on the terminal, and does what the user asks of them: it lists a
// bot's `Setbacks`, shows a replay, or plays a match again. `browse` shows stored results in it, and `listener_for`
// gives a batch, a league or a tuning run a `LiveView`, which keeps it up to date.

#pragma once

#include "arena/browse/setbacks.hpp"
#include "arena/watch/replay_display.hpp"
#include "tui/standings/board.hpp"
#include "tui/terminal/display.hpp"

#include <functional>
#include <optional>
#include <string>

namespace arena {

/// It takes the terminal with the first `show`, and gives it back when it is destroyed.
class Browser {
public:
    /// They may be null, and must outlive it.
    explicit Browser(const StoredResults* results) : results_(results) {}

    void show(tui::standings::Facts facts);
    bool is_in_use() const { return board_.is_in_use(); }
    bool wants_to_quit() const { return display_->controls().quit; }
    /// What the user has asked for, or null. It may take long, and throws only Interrupted.
    std::function<void()> take_errand();
    /// Does the errands until the user quits, the keyboard is lost or a signal comes.
    void stay();

private:
    /// Of the board, from this thread.
    void change(std::function<void()> work);
    void open_bot(const std::string& name);
    void add_errands(tui::standings::ListedMatch& match, const Result& result);
    void watch_replay(const Result& result);
    void watch_rematch(const Result& result);
    void watch(const Recording& recording, const ReplayShow& show);

    const StoredResults* results_;
    tui::standings::Board board_;
    std::optional<tui::Display> display_;
};

/// Throws BadInput unless there is a terminal for `browse`.
void require_terminal_to_browse();

/// Shows standings that a report of these results gave, until the user quits.
void browse(const Standings& standings, const Roster& roster, const StoredResults& results, const std::string& title);

} // namespace arena
