#include "viewer/halite/scene.hpp"

#include "worlds/halite/world.hpp"

namespace viewer::halite {
namespace {

namespace wire = protocol::halite;
using worlds::halite::Player;
using worlds::halite::Ship;
using worlds::halite::World;

enum Looks : std::uint8_t { shipyard, dropoff, ship };

std::string activity_of(const Ship& each, const World& world) {
    if (each.activity == Ship::Activity::spawned) return "just launched";
    if (each.activity == Ship::Activity::moving) return "under way";
    if (world.structure_at(each.at) != worlds::halite::nobody) return "in port";
    if (each.heading != wire::Direction::still) return "mining, since it could not pay to move";
    return each.cargo == wire::ship_capacity ? "full" : each.inspired ? "mining, inspired" : "mining";
}

void draw_fleet(Picture& picture, const World& world, PlayerId id) {
    const Player& player = world.players()[id];
    // Ships have the ids from 0, and a structure is known by its cell.
    const auto add_structure = [&](Looks look, const char* name, wire::Position at) {
        picture.pieces.push_back({-1 - world.map().cell_number(at), look, id, at.x, at.y, name});
    };
    add_structure(shipyard, "shipyard", player.shipyard);
    for (const wire::Dropoff& each : player.dropoffs) add_structure(dropoff, "dropoff", each.at);

    wire::Halite cargo = 0;
    for (const Ship& each : player.ships) {
        cargo += each.cargo;
        picture.pieces.push_back({.id = each.id,
                                  .look = ship,
                                  .seat = id,
                                  .x = each.at.x,
                                  .y = each.at.y,
                                  .name = fmt::format("ship {}", each.id),
                                  .numbers = {each.cargo},
                                  .texts = {activity_of(each, world)}});
    }
    picture.figures.push_back({std::ssize(player.ships), std::ssize(player.dropoffs), cargo});
}

class HaliteScene final : public Scene {
public:
    Picture draw(const worlds::World& any) override {
        const auto& world = dynamic_cast<const World&>(any);
        Picture picture{.width = world.map().width, .height = world.map().height};
        for (int cell = 0; cell < world.map().cells(); ++cell)
            picture.cells.push_back(static_cast<std::int32_t>(
                std::min<wire::Halite>(world.halite_at(world.map().position(cell)), INT32_MAX)));
        for (PlayerId id = 0; id < std::ssize(world.players()); ++id) draw_fleet(picture, world, id);
        for (const worlds::halite::Wreck& wreck : world.wrecks())
            if (wreck.turn == world.progress().turns_played)
                picture.effects.push_back(
                    {Effect::Kind::collision, World::wreck_lifetime, wreck.owner, wreck.at.x, wreck.at.y});
        picture.notes = {fmt::format("{}% of the halite is left.",
                                     100 * world.halite_left() / std::max<wire::Halite>(world.halite_at_start(), 1))};
        return picture;
    }

    Style style() const override {
        return {.wraps = true,
                .amount = "halite",
                .full_amount = wire::ship_capacity,
                .pieces = {{.name = "shipyard", .shape = "base"},
                           {.name = "dropoff", .shape = "outpost"},
                           {.name = "ship, filled by its cargo",
                            .shape = "unit",
                            .full = wire::ship_capacity,
                            .numbers = {"cargo"},
                            .texts = {"doing"}}},
                .figures = {"ships", "dropoffs", "cargo"}};
    }

    bool shows_messages() const override { return false; }
};

} // namespace

std::unique_ptr<Scene> make_scene() { return std::make_unique<HaliteScene>(); }

} // namespace viewer::halite
