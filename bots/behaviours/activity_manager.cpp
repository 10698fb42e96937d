#include "bots/behaviours/activity_manager.hpp"

#include <algorithm>

namespace bots::behaviours {

ActivityManager::ActivityManager(const Definition& definition)
    : activities_(definition.activities), taken_(definition.activities.size()) {
    for (const Behaviour& activity : activities_) by_priority_.push_back(&activity);
    std::ranges::stable_sort(by_priority_, std::greater{}, &Behaviour::priority);
}

const Behaviour* ActivityManager::assign(Unit& unit, const Evaluator& evaluator) {
    std::erase_if(unit.rests, [&](const Unit::Rest& rest) { return rest.until <= unit.age; });
    const Behaviour* chosen = choose(unit, evaluator);
    if (chosen == nullptr || (chosen == unit.last_activity && unit.last_began == unit.age)) return nullptr;
    int& taken = taken_[chosen - activities_.data()];
    ++taken;
    unit.slot.reset(&taken);
    unit.last_activity = chosen;
    unit.last_began = unit.age;
    return chosen;
}

void ActivityManager::rest(Unit& unit) {
    unit.rests.push_back({unit.last_activity, unit.age + unit.last_activity->rest});
}

const Behaviour* ActivityManager::choose(const Unit& unit, const Evaluator& evaluator) const {
    const Behaviour* last = unit.last_activity;
    for (const Behaviour* activity : by_priority_) {
        if (last != nullptr && last->priority == activity->priority) {
            if (is_open(*last, unit, evaluator)) return last;
            last = nullptr;
        }
        if (activity != unit.last_activity && is_open(*activity, unit, evaluator)) return activity;
    }
    return nullptr;
}

bool ActivityManager::is_open(const Behaviour& activity, const Unit& unit, const Evaluator& evaluator) const {
    return taken_[&activity - activities_.data()] < activity.capacity &&
           std::ranges::find(unit.rests, &activity, &Unit::Rest::activity) == unit.rests.end() &&
           evaluator.allow(activity) && (activity.produces.empty() || !evaluator.hold(activity.produces));
}

} // namespace bots::behaviours
