#include "worlds/halite/illustrator.hpp"

#include <algorithm>
#include <ranges>

namespace worlds::halite {
namespace {

namespace wire = protocol::halite;

enum Looks : std::uint8_t { shipyard_look, dropoff_look, ship_look };

char32_t badge_of(const Ship& ship) {
    if (ship.activity != Ship::Activity::moving) return ship.inspired ? '*' : ' ';
    return ship.heading == Direction::north   ? U'↑'
           : ship.heading == Direction::south ? U'↓'
           : ship.heading == Direction::east  ? U'→'
                                              : U'←';
}

void draw_fleet(Picture& picture, const World& world, PlayerId id) {
    const Player& player = world.players()[id];
    const auto add_structure = [&](Looks look, const char* name, wire::Position at) {
        picture.pieces.push_back({world.structure_id(at), look, id, at.x, at.y, name});
    };
    add_structure(shipyard_look, "shipyard", player.shipyard);
    for (const wire::Dropoff& each : player.dropoffs) add_structure(dropoff_look, "dropoff", each.at);

    wire::Halite cargo = 0;
    for (const Ship& each : player.ships) {
        cargo += each.cargo;
        picture.pieces.push_back({.id = each.id,
                                  .look = ship_look,
                                  .seat = id,
                                  .x = each.at.x,
                                  .y = each.at.y,
                                  .name = fmt::format("ship {}", each.id),
                                  .numbers = {each.cargo},
                                  .texts = {std::string(work_of(each, world))},
                                  .badge = badge_of(each)});
    }
    picture.figures.push_back({std::ssize(player.ships), std::ssize(player.dropoffs), cargo});
    picture.own_names.push_back(player.own_name);
}

class HaliteIllustrator final : public Illustrator {
public:
    Picture draw(const worlds::World& any, Turn since) override {
        const auto& world = dynamic_cast<const World&>(any);
        Picture picture{.width = world.map().width, .height = world.map().height};
        picture.cell = [&world](int x, int y) {
            return static_cast<std::int32_t>(std::min<Halite>(world.halite_at({x, y}), INT32_MAX));
        };
        for (PlayerId id = 0; id < std::ssize(world.players()); ++id) draw_fleet(picture, world, id);
        for (const Wreck& wreck : std::views::reverse(world.wrecks()))
            if (wreck.turn >= since)
                picture.effects.push_back(
                    {Effect::Kind::collision, wreck.turn, World::wreck_lifetime, wreck.owner, wreck.at.x, wreck.at.y});
        picture.notes = {fmt::format("{}% of the halite is left.",
                                     100 * world.halite_left() / std::max<wire::Halite>(world.halite_at_start(), 1))};
        return picture;
    }

    Style style() const override {
        return {.wraps = true,
                .amount = "halite",
                .full_amount = wire::ship_capacity,
                .pieces = {{.name = "shipyard", .shape = Shape::base},
                           {.name = "dropoff", .shape = Shape::outpost},
                           {.name = "ship, filled by its cargo",
                            .shape = Shape::unit,
                            .full = wire::ship_capacity,
                            .numbers = {"cargo"},
                            .texts = {"doing"}}},
                .effects = {Effect::Kind::collision},
                .figures = {"ships", "dropoffs", "cargo"},
                .shows_messages = false};
    }
};

} // namespace

std::string_view work_of(const Ship& ship, const World& world) {
    if (ship.activity == Ship::Activity::spawned) return "just launched";
    if (ship.activity == Ship::Activity::moving) return "under way";
    if (world.structure_at(ship.at) != nobody) return "in port";
    if (ship.heading != Direction::still) return "unable to pay for a move";
    return ship.cargo == wire::ship_capacity ? "full" : ship.inspired ? "mining with inspiration" : "mining";
}

std::unique_ptr<Illustrator> make_illustrator() { return std::make_unique<HaliteIllustrator>(); }

} // namespace worlds::halite
