#include "bots/behaviours/engine.hpp"

#include "bots/behaviours/limits.hpp"
#include "bots/behaviours/stack.hpp"

#include <utility>

namespace bots::behaviours {

/// One tick of one unit. The functions that return a bool say whether the tick is over.
class Engine::Turn {
public:
    Turn(Engine& engine, Unit& unit, Body& body)
        : engine_(engine), unit_(unit), senses_{body, unit, engine.atlas_, engine.units_doing(), engine.random_},
          stack_(unit, senses_) {}

    void play() {
        stack_.begin_tick();
        for (int step = 0; step < limits::steps_in_a_tick; ++step) {
            if (unit_.stack.empty() && !begin_activity()) return;
            if (react() || (!unit_.stack.empty() && advance())) return;
            stack_.review();
        }
        if (!unit_.stack.empty()) stack_.fail(0);
    }

private:
    bool begin_activity() {
        const Behaviour* activity = engine_.manager_.assign(unit_, senses_);
        if (activity != nullptr) stack_.push(*activity, activity->produces);
        return activity != nullptr;
    }

    /// Each frame reacts once in a tick, the activity first.
    bool react() {
        for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
            Frame& frame = unit_.stack[level];
            if (std::exchange(frame.reacted, unit_.age) == unit_.age) continue;
            for (const Action& action : frame.behaviour->reactive) {
                if (!senses_.hold(action.only_if)) continue;
                if (action.verb == Action::Verb::fail) {
                    stack_.fail(level);
                    return false;
                }
                if (takes_tick(perform(action, 0))) return true;
            }
        }
        return false;
    }

    bool advance() {
        Frame& frame = unit_.stack.back();
        if (frame.behaviour->navigates) return navigate(frame);
        if (!frame.set_up) {
            set_up(frame);
            return false;
        }
        if (frame.action < frame.behaviour->actions.size()) return act(frame, frame.behaviour->actions[frame.action]);
        // The actions have not reached the goal, so they start again, but not twice in a tick.
        frame.set_up = false;
        frame.action = 0;
        stack_.forget_failures();
        return frame.round_began == unit_.age;
    }

    void set_up(Frame& frame) {
        for (const Condition& need : frame.behaviour->setup) {
            if (senses_.hold({&need, 1})) continue;
            if (frame.pushes >= limits::resolvers_for_one_setup) return stack_.fail_top();
            for (const int index : engine_.plan_.resolvers_by_key[need.key]) {
                const Behaviour& resolver = engine_.plan_.resolvers[index];
                if (unit_.may_try(resolver) && senses_.allow(resolver)) return stack_.push(resolver, {&need, 1});
            }
            return stack_.fail_top();
        }
        frame.set_up = true;
        frame.round_began = unit_.age;
    }

    bool act(Frame& frame, const Action& action) {
        const bool skipped = frame.action_ticks == 0 && !senses_.hold(action.only_if);
        const Step step = skipped ? Step::instant : perform(action, frame.action_ticks);
        const bool travels = action.verb == Action::Verb::go_to;
        if (step == Step::failed && travels && frame.action_ticks++ == 0) {
            const Behaviour& journey = engine_.plan_.resolvers[action.id];
            stack_.push(journey, journey.produces);
            return false;
        }
        if (step == Step::failed) {
            stack_.fail_top();
            return false;
        }
        if (step == Step::running || (!action.until.empty() && !skipped && !travels)) {
            ++frame.action_ticks;
            return true;
        }
        ++frame.action;
        frame.action_ticks = 0;
        return takes_tick(step);
    }

    Step perform(const Action& action, int ticks) {
        const Step step = step_of(action, ticks);
        if (takes_tick(step)) unit_.doing = &action;
        return step;
    }

    Step step_of(const Action& action, int ticks) {
        switch (action.verb) {
        case Action::Verb::of_the_game:
            return senses_.body.act(
                {action.id, action.choice, action.number.empty() ? 0 : senses_.whole(action.number)});
        case Action::Verb::go_to:
            return engine_.atlas_.distance_to_area(senses_.body, action.id) == 0 ? Step::instant : Step::failed;
        case Action::Verb::steer_to: return steer(action.id) ? Step::running : Step::failed;
        case Action::Verb::wait: {
            const int left = senses_.whole(action.number) - ticks;
            return left > 1 ? Step::running : left == 1 || ticks > 0 ? Step::done : Step::instant;
        }
        case Action::Verb::set: unit_.variables[action.id] = senses_.value(action.number); return Step::instant;
        case Action::Verb::fail: break;
        }
        return Step::failed;
    }

    /// Asks for the way at each place, so that a route follows the conditions as they are by then.
    bool navigate(Frame& frame) {
        const Atlas& atlas = engine_.atlas_;
        if (!frame.heading || frame.atlas_version != atlas.version() ||
            atlas.distance_to_place(senses_.body, *frame.heading) == 0) {
            const std::optional<Leg> leg = engine_.navigator_.first_leg(*frame.behaviour->area, senses_);
            if (!leg || frame.pushes > static_cast<int>(limits::edges)) {
                stack_.fail_top();
                return false;
            }
            frame.least_gap = frame.gap;
            frame.atlas_version = atlas.version();
            frame.heading = leg->way != nullptr ? std::nullopt : std::optional(leg->place);
            if (leg->way != nullptr) {
                stack_.push(*leg->way, leg->way->produces);
                return false;
            }
        }
        if (steer(*frame.heading)) return true;
        stack_.fail_top();
        return false;
    }

    bool steer(int place) { return senses_.body.steer(engine_.atlas_.places()[place].at); }
    static bool takes_tick(Step step) { return step == Step::running || step == Step::done; }

    Engine& engine_;
    Unit& unit_;
    Senses senses_;
    Stack stack_;
};

void Engine::tick(Unit& unit, Body& body) {
    ++unit.age;
    unit.doing = nullptr;
    unit.variables.resize(plan_.variables);
    Turn(*this, unit, body).play();
}

} // namespace bots::behaviours
