#pragma once

#include "arena/watch/pace.hpp"
#include "arena/watch/seeker.hpp"
#include "tui/pages/dashboard.hpp"
#include "tui/terminal/display.hpp"

#include <memory>

namespace arena {

/// Moves a seeker as the user asks, and shows its turns. It serves a replay, and a live match that is rewound.
class ReplayPlayer {
public:
    ReplayPlayer(Seeker& seeker, tui::Dashboard& dashboard, tui::Display& display)
        : seeker_(&seeker), dashboard_(&dashboard), display_(&display) {}

    Turn turn() const { return seeker_->turn(); }
    bool at_end() const { return seeker_->turn() == seeker_->last_turn(); }
    /// `seeks` is the number of seeks that have been asked for.
    void seek(Turn turn, std::int64_t seeks);
    /// Plays one turn, or else waits for its time.
    void play(double speed);
    /// Shows the present turn until the controls change.
    void rest();

private:
    using SharedSnapshot = std::shared_ptr<const tui::Snapshot>;

    SharedSnapshot snapshot() const { return std::make_shared<const tui::Snapshot>(seeker_->snapshot()); }
    void publish(SharedSnapshot before = {});

    Seeker* seeker_;
    tui::Dashboard* dashboard_;
    tui::Display* display_;
    Turn shown_ = 0;
    std::int64_t seeks_ = 0;
    Pace pace_;
};

} // namespace arena
