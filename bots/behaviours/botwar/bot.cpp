#include "bots/behaviours/botwar/bot.hpp"

#include "bots/behaviours/limits.hpp"

#include <limits>
#include <utility>

namespace bots::behaviours::botwar {
namespace {

namespace wire = protocol::botwar;

constexpr unsigned steps_between_turns = 20;

} // namespace

Bot::Bot(Team& team, Memory& memory, const wire::React& react, std::string& answer)
    : team_(team), memory_(memory), view_(team.surroundings), react_(react), answer_(answer),
      last_bearing_(std::exchange(memory.bearing, {})) {
    team.tracker.update(memory.track, react);
    view_.look(react.view);
}

double Bot::fact(int fact) {
    const auto value = [&]() -> std::int64_t {
        switch (static_cast<Fact>(fact)) {
        case Fact::master: return react_.generation == 0 ? 1 : 0;
        case Fact::mini: return react_.generation == 0 ? 0 : 1;
        case Fact::energy: return react_.energy - spent_;
        case Fact::time: return react_.time;
        case Fact::turns_left: return team_.apocalypse - react_.time;
        case Fact::minis: return react_.slaves + team_.spawned_in_step;
        case Fact::room: return room();
        case Fact::generation: return react_.generation;
        case Fact::bumped: return react_.collision ? 1 : 0;
        case Fact::x: return position().x;
        case Fact::y: return position().y;
        }
        return 0;
    };
    return static_cast<double>(value());
}

int Bot::number_of(int thing) { return static_cast<int>(view_.find(static_cast<Thing>(thing)).size()); }

int Bot::distance_to(int thing) {
    if (static_cast<Thing>(thing) == Thing::master) return steps(react_.master.value_or(Offset{}));
    int least = far_away;
    for (const Offset at : view_.find(static_cast<Thing>(thing))) least = std::min(least, steps(at));
    return least;
}

Step Bot::act(Call call) {
    switch (static_cast<GameAction>(call.action)) {
    case GameAction::seek: return seek(static_cast<Thing>(call.choice));
    case GameAction::flee: return flee(static_cast<Thing>(call.choice));
    case GameAction::wander: return wander();
    case GameAction::avoid: return avoid(static_cast<Thing>(call.choice));
    case GameAction::spawn: return spawn(call.number);
    case GameAction::step:
        if (!view_.is_free(directions[call.choice])) return Step::failed;
        move(directions[call.choice]);
        return Step::done;
    case GameAction::explode:
        if (react_.generation == 0) return Step::failed;
        wire::append_command(answer_, wire::Explode{call.number});
        return Step::done;
    }
    return Step::failed;
}

Point Bot::position() {
    const Offset at = team_.tracker.between({}, memory_.track.at);
    return {at.x, at.y};
}

int Bot::distance(Point from, Point to) { return steps(team_.tracker.between({from.x, from.y}, {to.x, to.y})); }

bool Bot::steer(Point to) {
    const std::optional<Offset> step = step_towards(team_.tracker.between(memory_.track.at, {to.x, to.y}));
    if (!step || !view_.is_free(*step)) return false;
    move(*step);
    return true;
}

std::int64_t Bot::room() const {
    return std::max<std::int64_t>(0, team_.max_minis.value_or(limits::number) - react_.slaves - team_.spawned_in_step);
}

void Bot::move(Offset direction) {
    wire::append_command(answer_, wire::Move{direction});
    memory_.track.last_move = memory_.heading = direction;
}

std::optional<Offset> Bot::step_towards(Offset target) {
    memory_.bearing = last_bearing_;
    return view_.step_towards(target, memory_.bearing);
}

template <typename Test>
std::optional<Offset> Bot::any_direction(Test suits) {
    std::array<Offset, directions.size()> choices;
    const std::size_t count = std::ranges::copy_if(directions, choices.begin(), suits).out - choices.begin();
    return count == 0 ? std::nullopt : std::optional(choices[team_.random() % count]);
}

Step Bot::seek(Thing thing) {
    if (thing == Thing::master) {
        const std::optional<Offset> step = react_.master ? step_towards(*react_.master) : std::nullopt;
        if (step) move(*step);
        return !step ? Step::failed : step == react_.master ? Step::done : Step::running;
    }
    const std::span<const Offset> found = view_.find(thing);
    std::vector<Offset> goals(found.begin(), found.end());
    if (thing <= Thing::fluppet) std::erase_if(goals, [&](Offset food) { return !view_.is_free(food); });
    const std::optional<Offset> step = goals.empty() ? std::nullopt : view_.step_to_nearest(goals);
    if (!step) return Step::failed;
    move(*step);
    return std::ranges::count(goals, *step) > 0 ? Step::done : Step::running;
}

Step Bot::flee(Thing thing) {
    const std::span<const Offset> threats = view_.find(thing);
    const auto clearance = [&](Offset cell) {
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        for (const Offset threat : threats) least = std::min(least, dot(threat - cell, threat - cell));
        return least;
    };
    Offset best;
    for (const Offset direction : directions)
        if (view_.is_free(direction) && clearance(direction) > clearance(best)) best = direction;
    if (best == Offset{}) return Step::failed;
    move(best);
    return Step::done;
}

Step Bot::wander() {
    const bool straight_on = view_.is_free(memory_.heading) && team_.random() % steps_between_turns != 0;
    const std::optional<Offset> step =
        straight_on ? memory_.heading : any_direction([&](Offset direction) { return view_.is_free(direction); });
    if (!step) return Step::failed;
    move(*step);
    return Step::running;
}

Step Bot::avoid(Thing thing) {
    for (const Offset at : view_.find(thing))
        for (const Offset direction : directions) view_.close(at + direction);
    return Step::instant;
}

Step Bot::spawn(int energy) {
    if (spent_ > 0 || energy < wire::min_spawn_energy || energy > react_.energy || room() == 0) return Step::failed;
    const std::optional<Offset> door =
        any_direction([&](Offset direction) { return view_.is_empty(direction) && view_.is_free(direction); });
    if (!door) return Step::failed;
    // A name is all that tells one mini-bot's Reacts from another's.
    const std::string name = std::to_string(++team_.spawned);
    wire::append_command(answer_, wire::Spawn{*door, energy, name});
    view_.close(*door);
    spent_ = energy;
    ++team_.spawned_in_step;
    return Step::instant;
}

} // namespace bots::behaviours::botwar
