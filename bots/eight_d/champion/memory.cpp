#include "bots/eight_d/champion/memory.hpp"

namespace bots::eight_d {

void Memory::update(const Rules& rules, const Perception& seen, const Surroundings& around, const Cell& here) {
    using Past = Surroundings::Past;
    here_ = 0;
    for (int axis = 0; axis < axis_count; ++axis) here_ += (here[axis] - rules.side / 2 + 1) * strides[axis];
    health_lost = std::max<std::int64_t>(0, health - seen.health);
    health = seen.health;
    const bool has_stepped = around.arrived() == seen.turn;
    const bool was_fighting = enemy.turn + 1 == seen.turn;
    if (has_stepped && !was_fighting && health_lost >= std::max(1, rules.damage_min)) ++ambushes;

    for (const Direction direction : directions) {
        const Surroundings::Side& side = around[direction];
        const bool is_new = side.since == seen.turn;
        if (side.content == Content::teammate) {
            teammate = {here + direction, seen.turn, side.health};
        } else if (side.content == Content::enemy) {
            if (enemy.turn < seen.turn || side.health < enemy.health)
                enemy = {here + direction, seen.turn, side.health};
            if (is_new) ++(has_stepped ? finds : visits);
            mark_around(rules, here, direction, &Traces::enemy, seen.turn);
        } else if (is_new && side.past == Past::enemy) {
            if (enemy.health < rules.damage_max) ++kills;
        } else if (is_new && (side.past == Past::air || side.past == Past::filled)) {
            mark_around(rules, here, direction, &Traces::work, seen.turn);
        }
    }
}

void Memory::mark_around(const Rules& rules, const Cell& here, Direction side, std::int32_t Traces::* trace,
                         Turn turn) {
    const Cell cell = here + side;
    if (!is_in_core(rules, cell)) return;
    for (const Direction step : directions)
        if (cell[step.axis()] - rules.side / 2 != step.sign())
            traces_[here_ + offset(side) + offset(step)].*trace = static_cast<std::int32_t>(turn);
}

} // namespace bots::eight_d
