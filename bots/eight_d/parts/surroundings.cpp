#include "bots/eight_d/parts/surroundings.hpp"

namespace bots::eight_d {

void Surroundings::update(const Perception& seen, const wire::Command& last) {
    const std::optional<Direction> step = seen.refused ? std::nullopt : aim_of<wire::Move>(last);
    if (step || arrived_ == 0) {
        arrived_ = seen.turn;
        for (const Direction side : directions)
            sides_[side.index] = {seen[side], Past::unseen, seen.turn, seen.healths[side.index]};
        if (step) sides_[opposite(*step).index].past = Past::own_doing;
        return;
    }
    if (const auto walled = aim_of<wire::Place>(last); walled && !seen.refused)
        sides_[walled->index] = {Content::filled, Past::own_doing, seen.turn};
    if (const auto dug = aim_of<wire::Attack>(last); dug && sides_[dug->index].content == Content::filled)
        sides_[dug->index] = {Content::air, Past::own_doing, seen.turn};
    for (const Direction direction : directions) {
        Side& side = sides_[direction.index];
        const std::int64_t health = seen.healths[direction.index];
        if (side.content != seen[direction])
            side = {seen[direction], static_cast<Past>(side.content), seen.turn, health};
        side.health_lost = side.health - health;
        side.health = health;
    }
}

} // namespace bots::eight_d
