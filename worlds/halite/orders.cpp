#include "support/text.hpp"
#include "worlds/halite/world.hpp"

#include <algorithm>

namespace worlds::halite {

namespace wire = protocol::halite;
using Activity = Ship::Activity;

void World::take_orders(std::span<const Reply> replies, ExchangeReport& report) {
    std::uint32_t at_fault = 0; // A bit for each player.
    for (PlayerId id = 0; id < std::ssize(players_); ++id) {
        if (players_[id].removed) continue;
        if (!attends(id, replies[id], report)) {
            at_fault |= 1U << id;
        } else if (const std::optional<Fault> fault = read_orders(players_[id], replies[id].lines[0])) {
            at_fault |= 1U << id;
            report.refuse(id, fault->command, fault->reason);
            report.dismiss(id, Status::disqualified,
                           fmt::format("turn {}: {}: {}. An invalid command removes the player.", turn(),
                                       support::excerpt(fault->command), fault->reason));
        }
    }
    // The ships of a player that is about to be removed still inspire.
    for (PlayerId id = 0; id < std::ssize(players_); ++id) {
        for (Ship& ship : players_[id].ships) {
            const bool leaves =
                ship.activity == Activity::moving && ship.cargo >= wire::move_cost(cell(ship.at).halite);
            ship.inspired = !leaves && is_inspired(ship, id);
        }
    }
    for (PlayerId id = 0; id < std::ssize(players_); ++id)
        if ((at_fault >> id & 1) != 0) remove(players_[id]);
}

bool World::attends(PlayerId id, const Reply& reply, ExchangeReport& report) const {
    if (reply.attendance == Attendance::late || reply.attendance == Attendance::busy)
        report.dismiss(id, Status::timed_out,
                       fmt::format("{} in time, which removes the player. Every request needs one line, and the "
                                   "output must be flushed after it.",
                                   turn() == 0 ? "before turn 1: its name did not come"
                                               : fmt::format("turn {}: its answer did not come", turn())));
    return reply.attendance == Attendance::answered;
}

std::optional<World::Fault> World::read_orders(Player& player, std::string_view line) {
    for (Ship& ship : player.ships) {
        ship.activity = Activity::idle;
        ship.heading = Direction::still;
    }
    Halite spending = 0;
    std::string_view text;
    for (std::string_view rest = line; const std::optional<wire::Command> command = wire::take_command(rest, text);) {
        if (const auto* malformed = std::get_if<wire::Malformed>(&*command)) {
            // The cause often lies just before, as in `m 3 north`.
            constexpr std::size_t context = 12;
            const std::size_t start = text.data() - line.data();
            return Fault{line.substr(start - std::min(start, context), text.size() + 2 * context),
                         fmt::format("at '{}': {}", support::excerpt(text), malformed->reason)};
        }
        if (std::holds_alternative<wire::Spawn>(*command)) {
            if (std::exchange(player.spawning, true)) return Fault{text, "only one ship can be spawned in a turn"};
            spending += wire::ship_cost;
        } else {
            const auto* const move = std::get_if<wire::Move>(&*command);
            const ShipId id = move != nullptr ? move->ship : std::get<wire::Construct>(*command).ship;
            const auto ship = std::ranges::lower_bound(player.ships, id, {}, &Ship::id);
            if (ship == player.ships.end() || ship->id != id) return Fault{text, "the player has no such ship"};
            if (ship->activity != Activity::idle) return Fault{text, "that ship has a command already"};
            if (move != nullptr) {
                ship->heading = move->direction;
                ship->activity = move->direction == Direction::still ? Activity::ordered_to_stay : Activity::moving;
                continue;
            }
            if (cell(ship->at).structure != nobody) return Fault{text, "the cell holds a shipyard or a dropoff"};
            ship->activity = Activity::constructing;
            player.constructing.push_back(id);
            spending += std::max<Halite>(wire::dropoff_cost - ship->cargo - cell(ship->at).halite, 0);
        }
        if (spending > player.bank)
            return Fault{text,
                         fmt::format("the turn's spending comes to {}, and the bank holds {}", spending, player.bank)};
    }
    return std::nullopt;
}

bool World::is_inspired(const Ship& ship, PlayerId owner) const {
    const auto wrap = [](int value, int size) { return value < size ? value : value - size; };
    int enemies = 0;
    for (const auto [x, y] : inspiring_offsets_) {
        const PlayerId other = cell({wrap(ship.at.x + x, map_.width), wrap(ship.at.y + y, map_.height)}).ship;
        enemies += int(other != nobody) & int(other != owner);
    }
    return enemies >= wire::inspiration_ships;
}

void World::remove(Player& player) {
    for (const Ship& ship : player.ships) cell(ship.at).ship = nobody;
    if (!player.stranded) player.last_live = {std::max<Turn>(turn() - 1, 0), player.merit};
    player.removed = true;
    player.bank = 0;
    player.ships.clear();
    player.spawning = false;
    player.constructing.clear();
}

} // namespace worlds::halite
