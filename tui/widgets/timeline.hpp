#pragma once

#include "tui/controls.hpp"
#include "tui/view.hpp"
#include "tui/widgets/prompt.hpp"

namespace tui {

/// What a replay adds to the dashboard: the keys that seek, and a line that shows where it stands.
class Timeline {
public:
    /// A recording that is `cut_off` stops before its match did.
    Timeline(Turn last_turn, bool cut_off) : last_turn_(last_turn), cut_off_(cut_off) {}

    /// Notes the turn that is shown, and the number of seeks that had been asked for when its snapshot was made.
    void reach(Turn turn, std::int64_t seeks, Controls& controls);
    /// Returns whether the key was one of its own.
    bool press(Key key, Controls& controls);
    void draw(Canvas line) const;
    bool at_end() const { return turn_ == last_turn_; }
    static std::vector<HelpLine> help();

private:
    void seek(Turn turn, Controls& controls);

    Turn last_turn_;
    bool cut_off_;
    Turn turn_ = 0; ///< Ahead of the snapshots while a seek is under way, so that keys add up.
    Prompt prompt_;
};

} // namespace tui
