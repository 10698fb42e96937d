#include "bots/eight_d/champion/champion.hpp"

#include "bots/eight_d/champion/network.hpp"
#include "bots/eight_d/champion/senses.hpp"
#include "bots/embedded.hpp"
#include "support/text.hpp"

namespace bots::eight_d {
namespace {

/// The network has learned under the contest rules alone. Without a zone, roaming teams do worse against this fort.
constexpr Style fort_beside_the_centre{.formation = Style::Formation::last_posts,
                                       .hub_axes = 1,
                                       .hole_blows = 2,
                                       .builds_walls = true,
                                       .strikes_blind = true,
                                       .focuses = true};

/// It is read at the first need, which keeps a bot's start cheap.
const Network& trained_network() {
    static const std::unique_ptr<const Network> network = [] {
        auto fresh = std::make_unique<Network>();
        fresh->read(embedded("eight_d/champion/weights.txt"));
        return fresh;
    }();
    return *network;
}

/// In the core, far from the centre, and off it only along the axes that close last.
Cell letterbox_of(int team, const Rules& rules) {
    Cell cell = rules.centre();
    for (int axis = 2; axis < axis_count; ++axis) {
        const Cell next = cell + along(axis, (team >> axis % 2 ^ axis >> 1) % 2 == 0 ? 1 : -1);
        if (rules.is_inside(next)) cell = next;
    }
    return cell;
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

Champion::Champion(const Seat& seat, Turn turns_in_fort)
    : Styled(seat, fort_beside_the_centre), turns_in_fort_(turns_in_fort) {}

wire::Command Champion::decide() {
    if (!rules().zone && now() < turns_in_fort_) return Styled::decide();
    if (!is_in_core(rules(), here())) {
        if (const Answer blow = fight()) return *blow;
        return doing("heading for the centre", travel(rules().centre(), rules().centre()));
    }
    if (!secret_)
        if (const Answer answer = fetch_secret()) return *answer;
    if (const Answer answer = take_bonus()) return *answer;
    const wire::Command command = consult_network();
    return opens_letterbox(command) ? doing("waiting", wire::Wait{}) : command;
}

Champion::Answer Champion::fetch_secret() {
    constexpr Turn turns_to_get_there = 36;
    if (gives_up_ == 0) gives_up_ = now() + turns_to_get_there;
    const Cell letterbox = letterbox_of(seen().team, rules());
    if (rules().team_size == 1 || now() >= gives_up_ || !rules().is_safe(letterbox, now())) {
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

bool Champion::opens_letterbox(const wire::Command& command) const {
    const std::optional<Direction> aim = aim_of<wire::Attack>(command);
    const Turn all_have_come = Turn{20} * rules().side;
    return aim && seen().is_filled(*aim) && now() < all_have_come &&
           here() + *aim == letterbox_of(seen().team, rules());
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

Champion::Answer Champion::keep_step() {
    const Plan::Orders orders = plan_->orders(now());
    if (orders.tactic != Tactic::sweep || orders.station.post != here() || seen().sees_enemy()) return std::nullopt;
    const Cell next = plan_->orders(now() + 2).station.post;
    if (distance(here(), next) != 1) return std::nullopt;
    const Direction step = step_between(here(), next);
    const bool is_due = plan_->orders(now() + 1).station.post == next;
    return doing("sweeping", is_due || seen().is_filled(step) ? enter(step) : wire::Wait{});
}

wire::Command Champion::consult_network() {
    if (!memory_) memory_.emplace();
    memory_->update(rules(), seen(), around(), here());
    if (!is_plan_final_) plan_.emplace(rules(), secret_.value_or(proposal_), number());
    is_plan_final_ = secret_.has_value();
    if (const Answer answer = keep_step()) return *answer;
    Situation situation;
    describe({rules(), seen(), around(), *memory_, *plan_, here(), last_command()}, situation);
    Network::Thought thought;
    trained_network().think(situation, thought);
    const wire::Command command = command_of(situation, draw_index(thought.chances, draw()));
    return doing(activity_of(command, seen()), command);
}

} // namespace bots::eight_d
