#include "viewer/botwar/scene.hpp"

#include "worlds/botwar/world.hpp"

#include <ranges>

namespace viewer::botwar {
namespace {

namespace glyph = protocol::botwar::glyph;
using worlds::botwar::Bot;
using worlds::botwar::Decoration;
using worlds::botwar::Tile;
using worlds::botwar::World;

constexpr std::size_t max_text_bytes = 200;
constexpr int steps_of_a_gain = 8;
constexpr std::size_t log_text = 1; ///< Among the texts of a piece.

/// In the order of the style's cells, after the bare ground.
constexpr std::array things{glyph::wall, glyph::zugar, glyph::toxifera, glyph::fluppet, glyph::snorg};

std::int32_t look_of(Tile tile) {
    for (std::size_t index = 0; index < things.size(); ++index)
        if (tile.is(things[index])) return static_cast<std::int32_t>(index) + 1;
    return 0;
}

Piece piece_of(const Bot& bot, Turn turn) {
    return {.id = bot.id,
            .look = bot.is_master() ? 1 : 0,
            .seat = bot.player,
            .x = bot.at.x,
            .y = bot.at.y,
            .name = bot.is_master() ? "master" : bot.name.substr(0, max_text_bytes),
            .numbers = {bot.energy, bot.generation},
            .texts = {std::string(bot.properties.status().substr(0, max_text_bytes)),
                      bot.properties.debug().substr(0, max_text_bytes), bot.stunned_until >= turn ? "by a wall" : ""}};
}

void add_effect(Picture& picture, const Decoration& source) {
    using enum Effect::Kind;
    const auto add = [&](Effect::Kind kind, int turns, std::int64_t amount) {
        const std::int64_t x = source.at.x;
        const std::int64_t y = source.at.y;
        picture.effects.push_back({kind, turns, source.player, x + source.from.x, y + source.from.y, x + source.to.x,
                                   y + source.to.y, amount, source.text});
    };
    switch (source.kind) {
    case Decoration::Kind::blast: return add(blast, Decoration::blast_lifetime, source.amount);
    case Decoration::Kind::say: return add(speech, Decoration::lifetime, 0);
    case Decoration::Kind::mark: return add(mark, Decoration::lifetime, source.colour);
    case Decoration::Kind::line: return add(line, Decoration::lifetime, source.colour);
    case Decoration::Kind::energy: return add(gain, steps_of_a_gain, source.amount);
    case Decoration::Kind::bonk: return add(stun, steps_of_a_gain, 0);
    case Decoration::Kind::puff: return;
    }
}

class BotwarScene final : public Scene {
public:
    Picture draw(const worlds::World& any) override {
        const auto& world = dynamic_cast<const World&>(any);
        const Turn turn = world.progress().turns_played;
        Picture picture{.width = world.board().width(), .height = world.board().height()};
        picture.cells.reserve(static_cast<std::size_t>(picture.width) * picture.height);
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x) picture.cells.push_back(look_of(world.board()[{x, y}]));
        for (const Bot& bot : world.bots()) picture.pieces.push_back(piece_of(bot, turn));
        for (const World::Player& player : world.players()) picture.figures.push_back({player.minis});
        for (const auto* all : {&world.blasts(), &world.decorations()})
            for (const Decoration& each : std::views::reverse(*all)) {
                if (each.made != turn - 1) break;
                add_effect(picture, each);
            }
        return picture;
    }

    Style style() const override {
        const std::vector<std::string> texts{"status", "log", "stunned"};
        return {.wraps = true,
                .cells = {{},
                          {"wall", "block", "wall"},
                          {"Zugar", "plus", "plant"},
                          {"Toxifera", "minus", "poison"},
                          {"Fluppet", "ring", "prey"},
                          {"Snorg", "star", "predator"}},
                .pieces = {{.name = "mini-bot", .shape = "unit", .numbers = {"energy", "generation"}, .texts = texts},
                           {.name = "master", .shape = "leader", .numbers = {"energy", ""}, .texts = texts}},
                .figures = {"mini-bots"}};
    }

    bool shows_messages() const override { return false; }

    void hide_debugging(Picture& picture, const std::function<bool(SeatId)>& of) const override {
        for (Piece& piece : picture.pieces)
            if (of(piece.seat)) piece.texts[log_text].clear();
        std::erase_if(picture.effects, [&](const Effect& effect) {
            return (effect.kind == Effect::Kind::mark || effect.kind == Effect::Kind::line) && of(effect.seat);
        });
    }
    bool is_debugging(std::string_view event_kind) const override { return event_kind == "log"; }
};

} // namespace

std::unique_ptr<Scene> make_scene() { return std::make_unique<BotwarScene>(); }

} // namespace viewer::botwar
