#pragma once

#include "bots/behaviours/evaluator.hpp"

namespace bots::behaviours {

/// How the running behaviours of one unit begin and end. A level counts from the activity, which is 0.
class Stack {
public:
    Stack(Unit& unit, const Evaluator& evaluator) : unit_(unit), evaluator_(evaluator) {}

    /// If the stack is too deep, the top behaviour fails instead.
    void push(const Behaviour& behaviour, std::span<const Condition> goal, const Condition* whole_need = nullptr);
    /// Ends a behaviour, with those above it.
    void fail(std::size_t level);
    void fail_top() { fail(unit_.stack.size() - 1); }
    /// Ends the lowest behaviour that has reached its goal, finished its actions or lost its `while`, and moves on from
    /// actions whose `until` has come.
    void review();
    /// Reviews, and counts the last tick against the timeout of each behaviour that is left.
    void begin_tick();
    /// Lets the top behaviour call again on what has failed it.
    void forget_failures();

private:
    void pop_to(std::size_t level);
    void give_up(std::size_t level);

    Unit& unit_;
    const Evaluator& evaluator_;
};

} // namespace bots::behaviours
