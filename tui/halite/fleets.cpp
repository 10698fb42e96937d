#include "tui/halite/fleets.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tui::halite {
namespace {

namespace wire = protocol::halite;

std::string doing(const Ship& ship, const World& world) {
    if (ship.activity == Ship::Activity::spawned) return "just launched";
    if (ship.activity == Ship::Activity::moving) return "under way";
    if (world.structure_at(ship.at) != worlds::halite::nobody) return "in port";
    const std::string work = ship.cargo == wire::ship_capacity ? "full" : ship.inspired ? "mining, inspired" : "mining";
    return ship.heading == wire::Direction::still ? work : work + "; it could not pay to move";
}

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

} // namespace

void draw_fleets(Canvas canvas, const World& world) {
    const auto figures = [](auto ships, auto dropoffs, auto cargo) {
        return fmt::format("{:>5} {:>5} {:>5}", ships, dropoffs, cargo);
    };
    draw_heading(canvas.take_top(1), "Fleets", strong(colours::ink), figures("ships", "drops", "cargo"));
    for (PlayerId id = 0; id < std::ssize(world.players()); ++id) {
        const worlds::halite::Player& player = world.players()[id];
        Halite cargo = 0;
        for (const Ship& ship : player.ships) cargo += ship.cargo;
        Canvas line = canvas.take_top(1);
        line.write_right(figures(player.ships.size(), player.dropoffs.size(), short_number(cargo, 5)));
        line.write(std::string{player_letter(id), ' '}, strong(player_colour(id)));
        draw_name(line, player.own_name, {player_shade(id)});
    }
}

Piece describe(const Ship& ship, const World& world, const Snapshot::Seat& seat) {
    Piece piece{.summary = fmt::format("cargo {}  on {}", ship.cargo, world.halite_at(ship.at)),
                .status = doing(ship, world),
                .sent = line_in_frame(ship.id, world, seat)};
    if (piece.sent.empty() || seat.answers.empty()) return piece;
    piece.turn = seat.turn;
    piece.answered = command_for(ship.id, seat.answers[0]);
    return piece;
}

} // namespace tui::halite
