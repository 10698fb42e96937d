#pragma once

#include "bots/behaviours/place_table.hpp"
#include "bots/behaviours/unit.hpp"

#include <random>

namespace bots::behaviours {

/// Works out numbers and conditions for one unit in one tick.
struct Evaluator {
    GameUnit& game_unit;
    const Unit& unit;
    const PlaceTable& place_table;
    std::span<const int> units_doing; ///< By activity.
    std::mt19937& random;

    double value(const Expression& expression) const;
    /// Rounded, and within the limit of numbers.
    int whole(const Expression& expression) const;
    bool hold(std::span<const Condition> conditions) const {
        for (const Condition& condition : conditions)
            if (gap({&condition, 1}) > 0) return false;
        return true;
    }
    /// How far they are from holding, so 0 if they do. It shrinks when something has been produced.
    double gap(std::span<const Condition> conditions) const;
    /// Whether what a behaviour requires is so.
    bool allow(const Behaviour& behaviour) const { return hold(behaviour.required) && hold(behaviour.only_while); }
};

} // namespace bots::behaviours
