#pragma once

#include "tui/controls.hpp"
#include "tui/view.hpp"
#include "tui/widgets/prompt.hpp"

namespace tui {

/// What is known of a whole replay before it is shown.
struct Outline {
    /// A turn with events that are at least `Weight::normal`.
    struct Highlight {
        Turn turn = 0;
        SeatId seat = worlds::no_seat; ///< Of the first of its weightiest events,
        PlayerId player = -1;          ///< and that seat's player.
        bool major = false;
    };

    std::vector<Highlight> highlights; ///< In order.
    Courses courses;
    bool has_log = true;
};

/// The keys that seek in a replay or a live match, and a line that shows where it stands.
class Timeline {
public:
    /// A recording that is `cut_off` stops before its match did.
    Timeline(Turn last_turn, bool cut_off, Outline outline = {})
        : last_turn_(last_turn), cut_off_(cut_off), outline_(std::move(outline)) {}

    static Timeline of_live_match();

    /// A live match has come so far. Unless it is `over`, there is more to come.
    void extend(Turn last_turn, bool over, Outline outline);
    /// Notes the turn that is shown, and the number of seeks that had been asked for when its snapshot was made.
    void reach(Turn turn, std::int64_t seeks, Controls& controls);
    /// Returns whether the key was one of its own.
    bool press(Key key, Controls& controls);
    void seek(Turn turn, Controls& controls);
    /// Goes so many turns on or back, and pauses.
    void step(Turn turns, Controls& controls);
    /// One row has the bar with the highlights on it. Given two, they have the upper one.
    void draw(Canvas canvas, Layout& layout) const;
    const Outline& outline() const { return outline_; }
    bool typing() const { return prompt_.is_open(); }
    bool at_end() const { return turn_ == last_turn_; }
    bool is_live() const { return live_; }
    bool grows() const { return grows_; }
    Turn last_turn() const { return last_turn_; }
    static std::vector<HelpLine> help();

private:
    void seek_highlight(bool forwards, bool major, Controls& controls);
    void draw_highlights(Canvas bar, bool on_bar, Layout& layout) const;
    int column_of(Turn turn, int width) const;

    Turn last_turn_;
    bool cut_off_;
    bool live_ = false;
    bool grows_ = false;
    Outline outline_;
    Turn turn_ = 0; ///< Ahead of the snapshots while a seek is under way, so that keys add up.
    Prompt prompt_;
};

} // namespace tui
