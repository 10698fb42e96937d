#pragma once

#include "tui/canvas/key.hpp"
#include "tui/widgets/frames.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace tui::standings {

/// Work that a page asks for, and that the thread which owns the display does.
using Errand = std::function<void()>;

struct ListedMatch {
    std::vector<std::string> cells;
    std::string title;
    std::vector<std::pair<std::string, Style>> details;
    Errand watch;      ///< Null if no replay was kept.
    Errand play_again; ///< Null if it cannot be played again.
    std::string offer; ///< What `play_again` would run, or why there is none.
};

struct MatchList {
    std::string name;
    std::int64_t count = 0; ///< Not all may be listed.
    std::string note;
    std::vector<std::string> headings;
    std::vector<ListedMatch> matches;
};

/// Some lists of one bot's matches, of which one is shown at a time.
class MatchLists {
public:
    /// It opens on the first list that is not empty.
    MatchLists(std::string bot, std::vector<MatchList> lists);

    const std::string& bot() const { return bot_; }
    /// Null if the list is empty.
    const ListedMatch* chosen() const;
    void press(Key key);
    void draw(Canvas canvas, Frames frames, Colour colour) const;

private:
    void draw_list(Canvas canvas, Colour colour) const;

    std::string bot_;
    std::vector<MatchList> lists_;
    std::size_t list_ = 0;
    int row_ = 0;
};

/// Where a key moves the choice among so many rows, which are not none.
int row_after(Key key, int row, int count);

} // namespace tui::standings
