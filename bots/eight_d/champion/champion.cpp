#include "bots/eight_d/champion/champion.hpp"

#include "bots/eight_d/champion/letterbox.hpp"
#include "bots/eight_d/champion/senses.hpp"
#include "bots/eight_d/champion/weights.hpp"
#include "bots/embedded.hpp"
#include "support/text.hpp"

namespace bots::eight_d {
namespace {

/// It is read at the first need, which keeps a bot's start cheap.
const Weights& trained_weights() {
    static const std::unique_ptr<const Weights> weights = [] {
        auto fresh = std::make_unique<Weights>();
        fresh->read(embedded("eight_d/champion/weights.txt"));
        return fresh;
    }();
    return *weights;
}

/// The outward steps come first, which keeps the way clear of the centre, where enemies meet and wait.
Cell waypoint(const Cell& from, const Cell& goal, const Rules& rules) {
    Cell cell = from;
    for (int axis = 0; axis < axis_count; ++axis)
        if (from[axis] == rules.side / 2) cell = cell.with(axis, goal[axis]);
    return cell == from || distance(from, rules.centre()) > 5 ? goal : cell;
}

std::string_view activity_of(const wire::Command& command, const Perception& seen) {
    if (std::holds_alternative<wire::Place>(command)) return "building a wall";
    if (std::holds_alternative<wire::Move>(command)) return seen.sees_enemy() ? "backing off" : "moving";
    const std::optional<Direction> aim = aim_of<wire::Attack>(command);
    return !aim ? "waiting" : seen.is_enemy(*aim) ? "fighting" : seen.is_air(*aim) ? "striking blind" : "digging";
}

} // namespace

wire::Command Champion::decide() {
    if (!is_in_core(rules(), here())) {
        if (const Answer blow = fight()) return *blow;
        return doing("heading for the centre", travel(rules().centre(), rules().centre()));
    }
    if (!secret_)
        if (const Answer answer = fetch_secret()) return *answer;
    if (const Answer answer = take_bonus()) return *answer;
    const wire::Command command = consult_network();
    return hinders_latecomers(command) ? doing("waiting", wire::Wait{}) : command;
}

Champion::Answer Champion::fetch_secret() {
    constexpr Turn turns_to_get_there = 36;
    if (gives_up_ == 0) gives_up_ = now() + turns_to_get_there;
    const Cell letterbox = letterbox_of(seen().team, rules());
    if (rules().team_size == 1 || !Plan::has_room(rules()) || now() >= gives_up_ ||
        !rules().is_safe(letterbox, now())) {
        secret_ = rules().team_size == 1 ? proposal_ : 0; // Those that give up at least agree with each other.
        return std::nullopt;
    }
    const Direction step = step_between(here(), letterbox);
    const std::string title = std::to_string(seen().team) + ':';
    const bool is_there = distance(here(), letterbox) == 1;
    if (const std::string_view label = seen().labels[step.index]; is_there && label.starts_with(title))
        secret_ = support::parse_number<std::uint32_t>(label.substr(title.size()));
    if (secret_ || seen().sees_enemy()) return std::nullopt;
    if (here() == letterbox) return doing("fetching the secret", enter(step_between(here(), rules().centre())));
    if (!is_there || !seen().is_air(step))
        return doing("fetching the secret", travel(waypoint(here(), letterbox, rules()), rules().centre()));
    label_ = title + std::to_string(proposal_);
    return doing("leaving the secret", wire::Place{step, label_});
}

bool Champion::hinders_latecomers(const wire::Command& command) const {
    const std::optional<Direction> aim = aim_of<wire::Attack>(command);
    const Turn all_have_come = Turn{20} * rules().side;
    if (!aim || seen().is_enemy(*aim) || now() >= all_have_come) return false;
    const int steps = distance(here() + *aim, letterbox_of(seen().team, rules()));
    return seen().is_filled(*aim) ? steps == 0 : steps <= 1;
}

Champion::Answer Champion::take_bonus() {
    constexpr int most_from_one_cell = 4; // An enemy can put up false ones without end.
    if (around().arrived() == now()) bonuses_here_ = 0;
    if (!rules().has_bonuses || seen().sees_enemy() || !rules().is_safe(here(), now() + 2) ||
        bonuses_here_ == most_from_one_cell)
        return std::nullopt;
    const std::optional<Direction> bonus = any_of(directions_where([&](Direction side) {
        return seen().labels[side.index] == "+HEALTH" || seen().labels[side.index] == "+DAMAGE";
    }));
    if (!bonus) return std::nullopt;
    ++bonuses_here_;
    return doing("taking a bonus", wire::Attack{*bonus});
}

wire::Command Champion::consult_network() {
    if (!memory_) memory_.emplace();
    memory_->update(rules(), seen(), around(), here());
    if (!plan_ || is_plan_final_ != secret_.has_value()) {
        const std::uint64_t key = mix(secret_.value_or(proposal_), number() / squad_size);
        plan_.emplace(rules(), with_surprise(trained_weights().book.draw(key), key), key, number() % squad_size);
        is_plan_final_ = secret_.has_value();
    }
    plan_->update(now());
    if (plan_->orders().tactic.is_marching())
        if (const Answer step = plan_->keep_step(seen(), here())) return doing("marching", *step);
    Situation situation;
    describe({rules(), seen(), around(), *memory_, *plan_, here(), last_command()}, situation);
    Network::Thought thought;
    trained_weights().network.think(situation, thought);
    const wire::Command command = command_of(situation, draw_index(thought.chances, draw()));
    return doing(activity_of(command, seen()), command);
}

} // namespace bots::eight_d
