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

void Pace::note_snapshot(Clock::time_point began) {
    snapshot_due_ = began + std::max<Clock::duration>(tui::Display::redraw_interval, 10 * (Clock::now() - began));
}

} // namespace arena
