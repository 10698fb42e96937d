#include "bots/halite/prospector/prospector.hpp"

#include "bots/halite/prospector/spawning.hpp"

#include <algorithm>
#include <ostream>

namespace bots::prospector {

std::vector<MoveRequest> Prospector::requests_of(std::span<const Assignment> assignments) {
    std::vector<MoveRequest> requests;
    for (const auto& [ship, trip, purpose] : assignments) {
        const std::optional<Cell> prey = prey_of(state_, ship);
        requests.push_back({ship, prey.value_or(trip.next()), prey.value_or(trip.target()), turns_held_up_[ship.id],
                            purpose == Assignment::Purpose::last_trip});
    }
    // To leave a cell costs halite, so a ship that stays to mine is not pushed off by one that passes.
    std::ranges::stable_partition(requests, [](const MoveRequest& request) { return request.next == request.ship.at; });
    return requests;
}

void Prospector::note(const MoveRequest& request, Cell reached) {
    const bool gets_on = reached == request.next ||
                         state_.distance(reached, request.target) < state_.distance(request.ship.at, request.target);
    turns_held_up_[request.ship.id] = std::max(0, request.turns_held_up + (gets_on ? -1 : 1));
    collision_risk_.note(request.ship, reached);
}

std::vector<wire::Command> Prospector::answer(const wire::Frame& frame) {
    state_.update(frame);
    collision_risk_.learn();
    site_ = plan_dropoff(state_, site_);
    const std::optional<DropoffProject> project = site_ ? std::optional(project_at(state_, *site_)) : std::nullopt;

    std::vector<wire::Command> commands;
    if (project && project->is_due) commands.emplace_back(wire::Construct{project->builder.id});

    const std::vector<MoveRequest> requests = requests_of(fleet_.assign(project));
    const std::vector<Direction> moves = settle_moves(state_, collision_risk_, requests);
    bool is_shipyard_free = true;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Ship& ship = requests[index].ship;
        const Cell reached = state_.stepped(ship.at, moves[index]);
        note(requests[index], reached);
        if (reached == state_.depots.front()) is_shipyard_free = false;
        if (moves[index] != Direction::still) commands.emplace_back(wire::Move{ship.id, moves[index]});
    }

    const int savings = project ? project->price : 0;
    if (is_shipyard_free && state_.bank >= savings + wire::ship_cost && is_ship_worth_building(state_))
        commands.emplace_back(wire::Spawn{});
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
