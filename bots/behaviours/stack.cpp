#include "bots/behaviours/stack.hpp"

#include "bots/behaviours/limits.hpp"
#include "bots/behaviours/manager.hpp"

namespace bots::behaviours {

void Stack::push(const Behaviour& behaviour, std::span<const Condition> goal) {
    if (unit_.stack.size() == limits::stack_depth) return fail_top();
    if (!unit_.stack.empty()) ++unit_.stack.back().pushes;
    const double gap = senses_.gap(goal);
    unit_.stack.push_back(
        {.behaviour = &behaviour, .goal = goal, .first_failure = unit_.failed.size(), .gap = gap, .least_gap = gap});
}

void Stack::fail(std::size_t level) {
    if (level == 0) Manager::rest(unit_);
    give_up(level);
}

void Stack::review() {
    for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
        Frame& frame = unit_.stack[level];
        frame.gap = senses_.gap(frame.goal);
        if (!frame.goal.empty() && frame.gap == 0) return pop_to(level);
        if (!senses_.hold(frame.behaviour->only_while)) return give_up(level);
        if (!frame.set_up) continue;
        const std::vector<Action>& actions = frame.behaviour->actions;
        while (frame.action < actions.size() && !actions[frame.action].until.empty() &&
               senses_.hold(actions[frame.action].until)) {
            pop_to(level + 1);
            ++frame.action;
            frame.action_ticks = 0;
        }
        if (frame.goal.empty() && frame.action == actions.size()) return pop_to(level);
    }
}

void Stack::begin_tick() {
    const std::size_t last_depth = unit_.stack.size();
    review();
    for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
        Frame& frame = unit_.stack[level];
        const bool being_set_up = frame.round_began == 0 && level + 1 < last_depth;
        if (frame.behaviour->timeout == 0 || being_set_up) continue;
        if (frame.gap < frame.least_gap) {
            frame.least_gap = frame.gap;
            frame.ticks_without_progress = 0;
        } else if (++frame.ticks_without_progress >= frame.behaviour->timeout) {
            return fail(level);
        }
    }
}

void Stack::forget_failures() {
    unit_.failed.resize(unit_.stack.back().first_failure);
    unit_.stack.back().pushes = 0;
}

void Stack::pop_to(std::size_t level) {
    if (level == unit_.stack.size()) return;
    unit_.failed.resize(unit_.stack[level].first_failure);
    unit_.stack.resize(level);
    if (level == 0) unit_.slot.reset();
}

void Stack::give_up(std::size_t level) {
    const Behaviour* behaviour = unit_.stack[level].behaviour;
    pop_to(level);
    if (level > 0) unit_.failed.push_back(behaviour);
}

} // namespace bots::behaviours
