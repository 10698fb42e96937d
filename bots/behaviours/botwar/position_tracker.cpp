#include "bots/behaviours/botwar/position_tracker.hpp"

#include <cstdlib>
#include <utility>

namespace bots::behaviours::botwar {
namespace {

constexpr int least_side = 40;

int short_way(int difference, int size) {
    if (size == 0) return difference;
    const int forwards = (difference % size + size) % size;
    return forwards > size / 2 ? forwards - size : forwards;
}

} // namespace

void PositionTracker::update(TrackedPosition& track, const protocol::botwar::React& react) {
    const Offset move = std::exchange(track.last_move, {});
    if (!react.collision) track.at = track.at + move;
    if (!react.master) {
        master_ = track.at;
        master_time_ = react.time;
        return;
    }
    // In the steps between its own, the master may be a cell from where it was.
    const bool exact = master_time_ == react.time;
    if (track.known && !exact) return;
    const Offset by_master = master_ - *react.master;
    const Offset jump = by_master - track.at;
    if (track.known && std::abs(jump.x) >= least_side) size_.x = std::abs(jump.x);
    if (track.known && std::abs(jump.y) >= least_side) size_.y = std::abs(jump.y);
    track = {.at = by_master, .known = exact};
}

Offset PositionTracker::between(Offset from, Offset to) const {
    return {short_way(to.x - from.x, size_.x), short_way(to.y - from.y, size_.y)};
}

} // namespace bots::behaviours::botwar
