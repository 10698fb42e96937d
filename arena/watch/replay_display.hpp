#pragma once

#include "arena/replay/recording.hpp"
#include "tui/widgets/message_box.hpp"

#include <optional>
#include <string>

namespace arena {

struct ReplayShow {
    std::optional<double> speed; ///< In place of the game's own.
    bool paused = false;
    std::string note;                       ///< On the bottom line, until the first key.
    std::optional<tui::MessageBox> warning; ///< Comes up first. Its title stays in the title bar.
};

/// Shows a replay on the terminal until the user quits or, without a keyboard, until its end. Throws Interrupted, and
/// what `play_through` does.
Result show_replay(const Recording& recording, const ReplayShow& show);

} // namespace arena
