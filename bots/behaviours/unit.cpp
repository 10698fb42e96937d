#include "bots/behaviours/unit.hpp"

#include <algorithm>
#include <ranges>

namespace bots::behaviours {

bool Unit::is_running(const Behaviour& behaviour) const {
    return std::ranges::find(stack, &behaviour, &RunningBehaviour::behaviour) != stack.end();
}

bool Unit::may_try(const Behaviour& behaviour) const {
    const auto tried = std::span(failed).subspan(stack.back().first_failure);
    return !is_running(behaviour) && std::ranges::find(tried, &behaviour) == tried.end();
}

void Unit::describe(std::string& text) const {
    text.clear();
    if (doing != nullptr) text = doing->label;
    for (const RunningBehaviour& running : std::views::reverse(stack))
        text.append(text.empty() ? "" : " < ").append(running.behaviour->name);
    if (text.empty()) text = "idle";
}

} // namespace bots::behaviours
