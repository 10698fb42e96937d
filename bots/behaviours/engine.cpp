#include "bots/behaviours/engine.hpp"

#include "bots/behaviours/limits.hpp"
#include "bots/behaviours/stack.hpp"

#include <algorithm>
#include <utility>

namespace bots::behaviours {

/// One tick of one unit. The functions that return a bool say whether the tick is over.
class Engine::Turn {
public:
    Turn(Engine& engine, Unit& unit, GameUnit& game_unit)
        : engine_(engine), unit_(unit),
          evaluator_{game_unit, unit, engine.place_table_, engine.units_doing(), engine.random_},
          stack_(unit, evaluator_) {}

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
        const Behaviour* activity = engine_.manager_.assign(unit_, evaluator_);
        if (activity != nullptr) stack_.push(*activity, activity->produces);
        return activity != nullptr;
    }

    /// Each behaviour reacts once in a tick, the activity first.
    bool react() {
        for (std::size_t level = 0; level < unit_.stack.size(); ++level) {
            RunningBehaviour& running = unit_.stack[level];
            if (std::exchange(running.reacted, unit_.age) == unit_.age) continue;
            for (const Action& action : running.behaviour->reactive) {
                if (!evaluator_.hold(action.only_if)) continue;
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
        RunningBehaviour& running = unit_.stack.back();
        if (running.behaviour->navigates) return navigate(running);
        if (!running.set_up) {
            set_up(running);
            return false;
        }
        if (running.action < running.behaviour->actions.size())
            return act(running, running.behaviour->actions[running.action]);
        // The actions have not reached the goal, so they start again, but not twice in a tick.
        running.set_up = false;
        running.action = 0;
        stack_.forget_failures();
        return running.round_began == unit_.age;
    }

    void set_up(RunningBehaviour& running) {
        for (const Condition& need : running.behaviour->setup) {
            if (evaluator_.hold({&need, 1})) continue;
            if (running.pushes >= limits::resolvers_for_one_setup) return stack_.fail_top();
            const auto [resolver, goal] = remedy_for(need);
            if (resolver == nullptr) return stack_.fail_top();
            return stack_.push(*resolver, {goal, 1}, goal == &need ? nullptr : &need);
        }
        running.set_up = true;
        running.round_began = unit_.age;
    }

    struct Remedy {
        const Behaviour* resolver = nullptr;
        const Condition* goal = nullptr;
    };

    /// The lightest resolver that may start. In each alternative, only the first condition that is false can be a goal.
    Remedy remedy_for(const Condition& need) const {
        if (need.alternatives.empty()) {
            for (const int index : engine_.definition_.resolvers_by_key[need.key]) {
                const Behaviour& resolver = engine_.definition_.resolvers[index];
                if (unit_.may_try(resolver) && evaluator_.allow(resolver)) return {&resolver, &need};
            }
        }
        Remedy best;
        for (const Conditions& alternative : need.alternatives) {
            const auto unmet =
                std::ranges::find_if(alternative, [&](const Condition& part) { return !evaluator_.hold({&part, 1}); });
            const Remedy found = unmet == alternative.end() ? Remedy{} : remedy_for(*unmet);
            if (found.resolver != nullptr &&
                (best.resolver == nullptr || found.resolver->weight < best.resolver->weight))
                best = found;
        }
        return best;
    }

    bool act(RunningBehaviour& running, const Action& action) {
        const bool skipped = running.action_ticks == 0 && !evaluator_.hold(action.only_if);
        const Step step = skipped ? Step::instant : perform(action, running.action_ticks);
        const bool travels = action.verb == Action::Verb::go_to;
        if (step == Step::failed && travels && running.action_ticks++ == 0) {
            const Behaviour& journey = engine_.definition_.resolvers[action.id];
            stack_.push(journey, journey.produces);
            return false;
        }
        if (step == Step::failed) {
            stack_.fail_top();
            return false;
        }
        if (step == Step::running || (!action.until.empty() && !skipped && !travels)) {
            ++running.action_ticks;
            return true;
        }
        ++running.action;
        running.action_ticks = 0;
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
            return evaluator_.game_unit.act(
                {action.id, action.choice, action.number.empty() ? 0 : evaluator_.whole(action.number)});
        case Action::Verb::go_to:
            return engine_.place_table_.distance_to_area(evaluator_.game_unit, action.id) == 0 ? Step::instant
                                                                                               : Step::failed;
        case Action::Verb::steer_to: return steer(action.id) ? Step::running : Step::failed;
        case Action::Verb::wait: {
            const int left = evaluator_.whole(action.number) - ticks;
            return left > 1 ? Step::running : left == 1 || ticks > 0 ? Step::done : Step::instant;
        }
        case Action::Verb::set: unit_.variables[action.id] = evaluator_.value(action.number); return Step::instant;
        case Action::Verb::fail: break;
        }
        return Step::failed;
    }

    /// Asks for the way at each place, so that a route follows the conditions as they are by then.
    bool navigate(RunningBehaviour& running) {
        const PlaceTable& place_table = engine_.place_table_;
        if (!running.heading || running.places_version != place_table.version() ||
            place_table.distance_to_place(evaluator_.game_unit, *running.heading) == 0) {
            const std::optional<Leg> leg = engine_.navigator_.first_leg(*running.behaviour->area, evaluator_);
            if (!leg || running.pushes > static_cast<int>(limits::edges)) {
                stack_.fail_top();
                return false;
            }
            running.least_gap = running.gap;
            running.places_version = place_table.version();
            running.heading = leg->way != nullptr ? std::nullopt : std::optional(leg->place);
            if (leg->way != nullptr) {
                stack_.push(*leg->way, leg->way->produces);
                return false;
            }
        }
        if (steer(*running.heading)) return true;
        stack_.fail_top();
        return false;
    }

    bool steer(int place) { return evaluator_.game_unit.steer(engine_.place_table_.places()[place].at); }
    static bool takes_tick(Step step) { return step == Step::running || step == Step::done; }

    Engine& engine_;
    Unit& unit_;
    Evaluator evaluator_;
    Stack stack_;
};

void Engine::tick(Unit& unit, GameUnit& game_unit) {
    ++unit.age;
    unit.doing = nullptr;
    unit.variables.resize(definition_.variables);
    Turn(*this, unit, game_unit).play();
}

} // namespace bots::behaviours
