#pragma once

#include "bots/behaviours/senses.hpp"

namespace bots::behaviours {

/// How the frames of one unit begin and end. A level counts from the activity, which is 0.
class Stack {
public:
    Stack(Unit& unit, const Senses& senses) : unit_(unit), senses_(senses) {}

    /// If the stack is too deep, the top frame fails instead.
    void push(const Behaviour& behaviour, std::span<const Condition> goal);
    /// Ends a frame, with those above it.
    void fail(std::size_t level);
    void fail_top() { fail(unit_.stack.size() - 1); }
    /// Ends the lowest frame that has reached its goal, finished its actions or lost its `while`, and moves on from
    /// actions whose `until` has come.
    void review();
    /// Reviews, and counts the last tick against the timeout of each frame that is left.
    void begin_tick();
    /// Lets the top frame call again on what has failed it.
    void forget_failures();

private:
    void pop_to(std::size_t level);
    void give_up(std::size_t level);

    Unit& unit_;
    const Senses& senses_;
};

} // namespace bots::behaviours
