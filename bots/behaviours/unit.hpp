#pragma once

#include "bots/behaviours/definition.hpp"

#include <memory>
#include <span>

namespace bots::behaviours {

using Tick = std::int64_t;

struct ReleaseSlot {
    void operator()(int* taken) const { --*taken; }
};
/// A unit's share of an activity's capacity. However the unit or its activity ends, it is given back once.
using Slot = std::unique_ptr<int, ReleaseSlot>;

/// A behaviour that a unit has started and not yet ended. Each waits for the one above it on the unit's stack.
struct RunningBehaviour {
    const Behaviour* behaviour = nullptr;
    /// It has succeeded once these hold. For a resolver, this is the condition that it was called for.
    std::span<const Condition> goal;
    /// The `or` that the goal is a part of, if any. The resolver is no longer needed once that holds.
    const Condition* whole_need = nullptr;
    std::size_t first_failure = 0; ///< Its own part of Unit::failed starts here.
    int pushes = 0;

    bool set_up = false;
    std::size_t action = 0;
    int action_ticks = 0;
    Tick round_began = 0; ///< When its actions last started; 0 if they have not.
    Tick reacted = 0;

    double gap = 0; ///< To the goal, at the last review.
    double least_gap = 0;
    int ticks_without_progress = 0;

    /// Where a generated resolver is steering, as long as the places stay as they were.
    std::optional<int> heading;
    int places_version = 0;
};

/// All that the engine remembers of a unit. The adapter keeps it, and destroys it when the unit dies, which must be
/// before the engine goes.
struct Unit {
    struct Rest {
        const Behaviour* activity;
        Tick until;
    };

    Tick age = 0;
    std::vector<RunningBehaviour> stack;  ///< The activity first.
    std::vector<const Behaviour*> failed; ///< What each behaviour has tried in vain.
    std::vector<double> variables;
    const Action* doing = nullptr; ///< What took its last tick.

    Slot slot;
    const Behaviour* last_activity = nullptr;
    Tick last_began = 0;
    std::vector<Rest> rests;

    bool is_running(const Behaviour& behaviour) const;
    /// Whether the top behaviour may still call on it: it has not failed there, and would close no cycle.
    bool may_try(const Behaviour& behaviour) const;
    /// Top first, as in "seek food < eat < harvest".
    void describe(std::string& text) const;
};

} // namespace bots::behaviours
