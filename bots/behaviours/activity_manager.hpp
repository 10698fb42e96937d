#pragma once

#include "bots/behaviours/evaluator.hpp"

namespace bots::behaviours {

/// Hands out the activities, within their capacities.
class ActivityManager {
public:
    explicit ActivityManager(const Definition& definition);

    /// Gives an idle unit a slot in an activity that is open to it, and returns that activity: of those of the highest
    /// priority, its last or else the first. A unit that would start the same one twice in a tick gets none.
    const Behaviour* assign(Unit& unit, const Evaluator& evaluator);
    /// The unit's activity has failed, and is not offered to it for a while.
    static void rest(Unit& unit);

    std::span<const int> units_doing() const { return taken_; }

private:
    const Behaviour* choose(const Unit& unit, const Evaluator& evaluator) const;
    bool is_open(const Behaviour& activity, const Unit& unit, const Evaluator& evaluator) const;

    std::span<const Behaviour> activities_;
    std::vector<const Behaviour*> by_priority_;
    std::vector<int> taken_;
};

} // namespace bots::behaviours
