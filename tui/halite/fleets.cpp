#include "tui/halite/fleets.hpp"

#include "support/text.hpp"
#include "worlds/halite/illustrator.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace tui::halite {
namespace {

namespace wire = protocol::halite;

std::string line_in_frame(wire::ShipId id, const World& world, const Snapshot::Seat& seat) {
    std::istringstream text(seat.requests);
    const std::optional<wire::Frame> frame = wire::read_frame(text, world.players().size());
    if (!frame) return {};
    const std::vector<wire::Ship>& ships = frame->players[seat.player].ships;
    const auto ship = std::ranges::find(ships, id, &wire::Ship::id);
    return ship == ships.end() ? "" : fmt::format("{} {} {} {}", id, ship->at.x, ship->at.y, ship->cargo);
}

std::string command_for(wire::ShipId id, std::string_view answer) {
    for (std::string_view text; const std::optional<wire::Command> command = wire::take_command(answer, text);)
        if (const auto* move = std::get_if<wire::Move>(&*command); move != nullptr && move->ship == id)
            return support::excerpt(text);
    return "(no command)";
}

std::string order_of(const Ship& ship) {
    if (ship.activity == Ship::Activity::ordered_to_stay) return "to stay";
    switch (ship.heading) {
    case wire::Direction::north: return "to move north";
    case wire::Direction::south: return "to move south";
    case wire::Direction::east: return "to move east";
    case wire::Direction::west: return "to move west";
    default: return "nothing";
    }
}

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string whereabouts(const Ship& ship, PlayerId owner, const World& world) {
    const worlds::halite::Player& player = world.players()[owner];
    int steps = world.map().distance(ship.at, player.shipyard);
    for (const wire::Dropoff& dropoff : player.dropoffs)
        steps = std::min(steps, world.map().distance(ship.at, dropoff.at));
    return fmt::format("{},{}, {}", ship.at.x, ship.at.y,
                       steps == 0 ? "at home" : counted(steps, "step") + " from home");
}

std::string company_of(const Ship& ship, PlayerId owner, const World& world) {
    std::ptrdiff_t enemies = 0;
    for (PlayerId id = 0; id < std::ssize(world.players()); ++id)
        for (const Ship& other : world.players()[id].ships)
            enemies += id != owner && world.map().distance(ship.at, other.at) <= wire::inspiration_radius ? 1 : 0;
    return enemies == 0 ? "" : fmt::format("{} within {}", counted(enemies, "enemy ship"), wire::inspiration_radius);
}

std::string orders_in(std::string_view answer) {
    std::ptrdiff_t moves = 0;
    std::vector<std::string> orders;
    for (std::string_view text; const std::optional<wire::Command> command = wire::take_command(answer, text);) {
        if (std::holds_alternative<wire::Malformed>(*command)) return "an invalid command";
        if (const auto* move = std::get_if<wire::Move>(&*command))
            moves += move->direction == wire::Direction::still ? 0 : 1;
        if (const auto* site = std::get_if<wire::Construct>(&*command))
            orders.push_back(fmt::format("a dropoff from ship {}", site->ship));
        if (std::holds_alternative<wire::Spawn>(*command)) orders.emplace_back("a launch");
    }
    if (moves > 0) orders.insert(orders.begin(), counted(moves, "move"));
    return orders.empty() ? "no moves" : fmt::to_string(fmt::join(orders, ", "));
}

} // namespace

Piece describe(const Ship& ship, const World& world, const Snapshot::Seat& seat, bool raw) {
    Piece piece{.summary = fmt::format("cargo {}, on {} halite", ship.cargo, world.halite_at(ship.at))};
    if (!raw) {
        piece.turn = seat.turn;
        piece.in_words = {{"told", order_of(ship)},
                          {"at", whereabouts(ship, seat.player, world)},
                          {"near", company_of(ship, seat.player, world)}};
        return piece;
    }
    piece.sent = line_in_frame(ship.id, world, seat);
    if (piece.sent.empty() || seat.answers.empty()) return piece;
    piece.turn = seat.turn;
    piece.answered = command_for(ship.id, seat.answers[0]);
    return piece;
}

Piece describe_fleet(const World& world, const Snapshot::Seat& seat) {
    const worlds::halite::Player& player = world.players()[seat.player];
    std::map<std::string_view, int> by_work;
    for (const Ship& ship : player.ships) ++by_work[work_of(ship, world)];
    std::vector<std::string> parts;
    for (const auto& [work, count] : by_work) parts.push_back(fmt::format("{} {}", count, work));
    return {.summary = fmt::format("bank {}, {}", player.bank, counted(std::ssize(player.ships), "ship")),
            .turn = seat.turn,
            .in_words = {{"gave", seat.answers.empty() ? "" : orders_in(seat.answers[0])},
                         {"has", fmt::to_string(fmt::join(parts, ", "))}}};
}

} // namespace tui::halite
