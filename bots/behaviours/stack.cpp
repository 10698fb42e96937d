#include "bots/behaviours/stack.hpp"

#include "bots/behaviours/activity_manager.hpp"
#include "bots/behaviours/limits.hpp"

namespace bots::behaviours {

void Stack::push(const Behaviour& behaviour, std::span<const Condition> goal, const Condition* whole_need) {
    if (unit_.stack.size() == limits::stack_depth) return fail_top();
    if (!unit_.stack.empty()) ++unit_.stack.back().pushes;
    const double gap = evaluator_.gap(goal);
    unit_.stack.push_back({.behaviour = &behaviour,
                           .goal = goal,
                           .whole_need = whole_need,
                           .first_failure = unit_.failed.size(),
                           .gap = gap,
                           .least_gap = gap});
}

void Stack::fail(std::size_t level) {
    if (level == 0) ActivityManager::rest(unit_);
    give_up(level);
}

void Stack::review() {
    for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
        RunningBehaviour& running = unit_.stack[level];
        running.gap = evaluator_.gap(running.goal);
        if (!running.goal.empty() && running.gap == 0) return pop_to(level);
        if (running.whole_need != nullptr && evaluator_.hold({running.whole_need, 1})) return pop_to(level);
        if (!evaluator_.hold(running.behaviour->only_while)) return give_up(level);
        if (!running.set_up) continue;
        const std::vector<Action>& actions = running.behaviour->actions;
        while (running.action < actions.size() && !actions[running.action].until.empty() &&
               evaluator_.hold(actions[running.action].until)) {
            pop_to(level + 1);
            ++running.action;
            running.action_ticks = 0;
        }
        if (running.goal.empty() && running.action == actions.size()) return pop_to(level);
    }
}

void Stack::begin_tick() {
    const std::size_t last_depth = unit_.stack.size();
    review();
    for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
        RunningBehaviour& running = unit_.stack[level];
        const bool being_set_up = running.round_began == 0 && level + 1 < last_depth;
        if (running.behaviour->timeout == 0 || being_set_up) continue;
        if (running.gap < running.least_gap) {
            running.least_gap = running.gap;
            running.ticks_without_progress = 0;
        } else if (++running.ticks_without_progress >= running.behaviour->timeout) {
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
