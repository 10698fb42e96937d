#include "worlds/botwar/illustrator.hpp"

#include "worlds/botwar/world.hpp"

#include <map>
#include <ranges>

namespace worlds::botwar {
namespace {

constexpr std::size_t max_text_bytes = 200;
constexpr std::size_t max_effects = 50'000;
constexpr int steps_of_a_gain = 8;
/// A swarm bumps into itself all the time, and older bonks would cover the board.
constexpr int steps_of_a_bonk = 4;
constexpr std::size_t log_text = 1; ///< Among the texts of a piece.

/// In the order of the style's cells.
constexpr std::array shown_things{glyph::empty,    glyph::wall,    glyph::zugar,
                                  glyph::toxifera, glyph::fluppet, glyph::snorg};
constexpr auto look_of_tile = [] {
    std::array<std::uint8_t, 256> looks{};
    for (std::size_t look = 0; look < shown_things.size(); ++look)
        looks[Tile::of(shown_things[look]).code] = static_cast<std::uint8_t>(look);
    return looks;
}();

Piece piece_of(const Bot& bot, Turn turn) {
    return {.id = bot.id,
            .look = bot.is_master() ? 1 : 0,
            .seat = bot.player,
            .x = bot.at.x,
            .y = bot.at.y,
            .name = bot.is_master() ? "master" : bot.name.substr(0, max_text_bytes),
            .numbers = {bot.energy, bot.generation},
            .texts = {std::string(bot.properties.status().substr(0, max_text_bytes)),
                      bot.properties.debug().substr(0, max_text_bytes), bot.is_stunned_after(turn) ? "by a wall" : ""}};
}

void add_effect(Picture& picture, const Decoration& source, Turn now) {
    using enum Effect::Kind;
    const auto add = [&](Effect::Kind kind, int turns, std::int64_t amount) {
        const std::int64_t x = source.at.x;
        const std::int64_t y = source.at.y;
        if (now - source.made > turns) return;
        picture.effects.push_back({kind, source.made + 1, turns, source.player, x + source.from.x, y + source.from.y,
                                   x + source.to.x, y + source.to.y, amount, source.text, source.is_notable});
    };
    switch (source.kind) {
    case Decoration::Kind::blast: return add(blast, Decoration::blast_lifetime, source.amount);
    case Decoration::Kind::say: return add(speech, Decoration::lifetime, 0);
    case Decoration::Kind::mark: return add(mark, Decoration::lifetime, source.colour);
    case Decoration::Kind::line: return add(line, Decoration::lifetime, source.colour);
    case Decoration::Kind::energy: return add(gain, steps_of_a_gain, source.amount);
    case Decoration::Kind::bonk: return add(stun, steps_of_a_bonk, 0);
    case Decoration::Kind::puff: return add(puff, steps_of_a_gain, 0);
    }
}

class BotwarIllustrator final : public Illustrator {
public:
    Picture draw(const worlds::World& any, Turn since) override {
        const auto& world = dynamic_cast<const World&>(any);
        const Turn turn = world.progress().turns_played;
        Picture picture{.width = world.board().width(), .height = world.board().height()};
        picture.cell = [&board = world.board()](int x, int y) { return look_of_tile[board[{x, y}].code]; };
        picture.pieces.reserve(world.bots().size());
        for (const Bot& bot : world.bots()) picture.pieces.push_back(piece_of(bot, turn));
        for (const World::Player& player : world.players()) picture.figures.push_back({player.minis});
        for (const auto* all : {&world.blasts(), &world.decorations()})
            for (const Decoration& each : std::views::reverse(*all)) {
                if (each.made + 1 < since || picture.effects.size() == max_effects) break;
                add_effect(picture, each, turn);
            }
        return picture;
    }

    Style style() const override {
        const std::vector<std::string> texts{"status", "log", "stunned"};
        Style style{.wraps = true,
                    .pieces = {{.name = "mini-bot",
                                .shape = Shape::unit,
                                .numbers = {"energy", "generation"},
                                .texts = texts,
                                .wears_status = true},
                               {.name = "master",
                                .shape = Shape::leader,
                                .numbers = {"energy", ""},
                                .texts = texts,
                                .wears_status = true}},
                    .effects = {Effect::Kind::blast, Effect::Kind::stun, Effect::Kind::puff},
                    .figures = {"mini-bots"},
                    .shows_messages = false,
                    .speed = 50,
                    .mark_turns = 2}; // A master is asked only in every other step.
        for (const char thing : shown_things) style.cells.push_back(look_of(thing));
        return style;
    }

    std::optional<FieldOfView> field_of_view(const worlds::World& any, const Piece& piece) override {
        const auto& world = dynamic_cast<const World&>(any);
        const Bot& bot = world.bots()[world.board().occupant({piece.x, piece.y})];
        FieldOfView field{bot.view_radius()};
        Sight& sight = sights_.try_emplace(field.radius, field.radius).first->second;
        for (const char cell : sight.view(world.board(), bot.at, bot.player))
            field.hidden.push_back(cell == glyph::hidden);
        return field;
    }

    void hide_debugging(Picture& picture, const std::function<bool(SeatId)>& of) const override {
        for (Piece& piece : picture.pieces)
            if (of(piece.seat)) piece.texts[log_text].clear();
        std::erase_if(picture.effects, [&](const Effect& effect) {
            return (effect.kind == Effect::Kind::mark || effect.kind == Effect::Kind::line) && of(effect.seat);
        });
    }
    bool is_debugging(std::string_view event_kind) const override { return event_kind == "log"; }

private:
    std::map<int, Sight> sights_; ///< By radius.
};

} // namespace

Look look_of(char thing) {
    const auto worth = [](Energy energy) { return fmt::format("{:+}", energy); };
    switch (thing) {
    case glyph::wall: return {"wall", Shape::block, "wall"};
    case glyph::zugar: return {"Zugar", Shape::plus, "plant", worth(zugar_energy)};
    case glyph::toxifera: return {"Toxifera", Shape::minus, "poison", worth(toxifera_energy)};
    case glyph::fluppet: return {"Fluppet", Shape::ring, "prey", worth(fluppet_energy)};
    case glyph::snorg: return {"Snorg", Shape::star, "predator", worth(-bite_energy)};
    default: return {};
    }
}

std::unique_ptr<Illustrator> make_illustrator() { return std::make_unique<BotwarIllustrator>(); }

} // namespace worlds::botwar
