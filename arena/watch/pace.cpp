#include "arena/watch/pace.hpp"

namespace arena {

Pace::Clock::time_point Pace::next_turn_due(double speed) const {
    using Seconds = std::chrono::duration<double>;
    constexpr Seconds longest_turn = std::chrono::hours(24);
    if (speed == tui::Controls::flat_out) return turn_began_;
    return turn_began_ + std::chrono::duration_cast<Clock::duration>(std::min(Seconds(1 / speed), longest_turn));
}

void Pace::begin_turn(Clock::time_point due) {
    const Clock::time_point now = Clock::now();
    turn_began_ = now - due < tui::Display::redraw_interval ? due : now;
}

bool Pace::wants_snapshot(Clock::time_point due, double speed) const {
    // Whoever plays flat out wants the end, and drawing takes a core that the bots could use.
    constexpr std::chrono::milliseconds interval_when_flat_out{125};
    const Clock::duration interval =
        speed == tui::Controls::flat_out
            ? std::max<Clock::duration>(interval_when_flat_out, 50 * snapshot_cost_)
            : std::max<Clock::duration>(tui::Display::redraw_interval, 10 * snapshot_cost_);
    return std::max(Clock::now(), due) >= snapshot_began_ + interval;
}

void Pace::note_snapshot(Clock::time_point began) {
    snapshot_began_ = began;
    snapshot_cost_ = Clock::now() - began;
}

} // namespace arena
