#include "bots/halite/prospector/prospector.hpp"

#include "bots/halite/prospector/spawning.hpp"

#include <algorithm>
#include <ostream>

namespace bots::prospector {
namespace {

/// A ship gives up so many turns of its income to leave the shipyard free for a new one.
constexpr double spawning_urgency = 1.5;

} // namespace

MoveRequest Prospector::with_traffic(MoveRequest request, const Collisions& collisions, bool spawns) {
    auto& [ship, values, is_last_trip] = request;
    const int held_up = turns_held_up_[ship.id];
    if (held_up >= state_.params.patience_turns && values[0] < std::ranges::max(values)) values[0] -= state_.income;
    const ByMove from_collisions = collision_values(state_, collisions, enemy_moves_, ship, held_up);
    for (std::size_t move = 0; move < values.size(); ++move) {
        values[move] += from_collisions[move];
        if (spawns && state_.reach(ship.at)[move] == state_.depots.front())
            values[move] -= spawning_urgency * state_.income;
    }
    return request;
}

void Prospector::note(const MoveRequest& plan, std::size_t move) {
    const bool gets_on = plan.values[move] >= std::ranges::max(plan.values) - state_.income / 2;
    int& held_up = turns_held_up_[plan.ship.id];
    held_up = std::max(0, held_up + (gets_on ? -1 : 1));
}

std::vector<wire::Command> Prospector::answer(const wire::Frame& frame) {
    state_.update(frame);
    const Collisions collisions(state_);
    enemy_moves_.update(collisions);
    site_ = plan_dropoff(state_, collisions, site_);
    const std::optional<DropoffProject> project = site_ ? std::optional(project_at(state_, *site_)) : std::nullopt;
    const std::optional<Cell> funded_site = project && project->is_funded ? site_ : std::nullopt;
    const Outlook outlook{state_, collisions, {state_, enemy_moves_}, {state_, collisions, funded_site}};

    std::vector<wire::Command> commands;
    if (project && project->is_due) commands.emplace_back(wire::Construct{project->builder.id});
    const int savings = project ? project->price : 0;
    bool spawns = state_.bank >= savings + wire::ship_cost && is_ship_worth_building(state_);

    const std::vector<MoveRequest> plans = fleet_.requests(outlook, project);
    std::vector<MoveRequest> requests;
    for (const MoveRequest& plan : plans) requests.push_back(with_traffic(plan, collisions, spawns));
    const std::vector<std::size_t> moves = settle_moves(state_, requests);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const Ship& ship = plans[index].ship;
        const std::size_t move = moves[index];
        note(plans[index], move);
        if (state_.reach(ship.at)[move] == state_.depots.front()) spawns = false;
        if (all_moves[move] != Direction::still) commands.emplace_back(wire::Move{ship.id, all_moves[move]});
    }
    if (spawns) commands.emplace_back(wire::Spawn{});
    return commands;
}

void play(std::istream& input, std::ostream& output) {
    const Params params = params_from(GivenParams::from_environment());
    const std::optional<wire::Init> init = wire::read_init(input);
    if (!init) return;
    Prospector bot(*init, params);
    output << "prospector\n" << std::flush;
    while (const std::optional<wire::Frame> frame = wire::read_frame(input, *init))
        output << wire::format_commands(bot.answer(*frame)) << '\n' << std::flush;
}

} // namespace bots::prospector
