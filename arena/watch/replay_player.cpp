#include "arena/watch/replay_player.hpp"

#include <algorithm>
#include <utility>

namespace arena {

// The view gets the turn before too: not every piece is asked in every turn, and it keeps the last exchange.
void ReplayPlayer::seek(Turn turn, std::int64_t seeks) {
    seeks_ = seeks;
    turn = std::min(turn, seeker_->last_turn());
    seeker_->go_to(std::max<Turn>(turn - 1, 0));
    SharedSnapshot before = snapshot();
    seeker_->go_to(turn);
    publish(std::move(before));
    pace_.begin_turn(Pace::Clock::now());
}

void ReplayPlayer::play(double speed) {
    const Pace::Clock::time_point due = pace_.next_turn_due(speed);
    if (shown_ != seeker_->turn() && pace_.wants_snapshot(due, speed)) publish();
    if (Pace::Clock::now() < due) return display_->wait(due);
    pace_.begin_turn(due);
    seeker_->go_to(seeker_->turn() + 1);
}

void ReplayPlayer::rest() {
    if (shown_ != seeker_->turn()) publish();
    display_->wait();
    pace_.begin_turn(Pace::Clock::now());
}

void ReplayPlayer::publish(SharedSnapshot before) {
    const Pace::Clock::time_point began = Pace::Clock::now();
    display_->post([dashboard = dashboard_, earlier = std::move(before), latest = snapshot(), seeks = seeks_] {
        if (earlier) dashboard->show(earlier, seeks);
        dashboard->show(latest, seeks);
    });
    shown_ = seeker_->turn();
    pace_.note_snapshot(began);
}

} // namespace arena
