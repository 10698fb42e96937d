// viewer/web/replay/eight_d/bots.js reads these pieces. Their x and y are places on the overview, in hundredths of a
// step. zone.js reads the picture's numbers and texts.

#include "worlds/eight_d/illustrator.hpp"

#include "support/text.hpp"
#include "worlds/eight_d/overview.hpp"
#include "worlds/eight_d/situation.hpp"

namespace worlds::eight_d {
namespace {

constexpr std::size_t most_bots_with_messages = 32;
constexpr std::size_t most_bots_with_distances = 32;
constexpr std::size_t label_bytes = 40;

/// The side of the planes. Terrain follows no pattern and does not pack, so a crowd gets smaller ones.
int window_of(const World& world) {
    const std::size_t bots = world.bots().size();
    return std::min(world.side(), bots <= 32 ? 7 : bots <= 128 ? 5 : 3);
}

/// The planes show the whole side if it fits, and otherwise have the bot in their middle.
int first_shown(const World& world, int coordinate) {
    const int window = window_of(world);
    return std::clamp(coordinate - window / 2, 0, world.side() - window);
}

char digit_of(Safety safety) { return static_cast<char>('0' + static_cast<int>(safety)); }

/// A character for each cell of the four planes, row by row, and a line of "TEAM LABEL" for each cell that was placed.
/// With a zone, there follow a digit for each cell's safety, one for each coordinate shown, and the bot's in words.
std::vector<std::string> planes_of(const World& world, const std::optional<ZoneOutlook>& zone, Position at) {
    const int window = window_of(world);
    std::string cells;
    std::string labels;
    std::string cell_safeties;
    for (int across = 0; across < axis_count; across += 2)
        for (int y = 0; y < window; ++y)
            for (int x = 0; x < window; ++x) {
                const Position place = at.with(across, first_shown(world, at[across]) + x)
                                           .with(across + 1, first_shown(world, at[across + 1]) + y);
                const Cell cell = world.terrain().at(place);
                if (zone) cell_safeties += digit_of(zone->safety(place));
                cells += ".#HDL"[static_cast<int>(cell.matter)];
                if (cell.matter == Matter::labelled)
                    labels += fmt::format("{} {}\n", cell.team.value_or(no_player),
                                          support::excerpt(cell.label, label_bytes));
            }
    if (!zone) return {std::move(cells), std::move(labels)};
    std::string coordinate_safeties;
    for (int axis = 0; axis < axis_count; ++axis)
        for (int step = 0; step < window; ++step)
            coordinate_safeties += digit_of(zone->safety(axis, first_shown(world, at[axis]) + step));
    return {std::move(cells), std::move(labels), std::move(cell_safeties), std::move(coordinate_safeties),
            zone->safety_text(at)};
}

void add_zone(Picture& picture, const ZoneOutlook& zone) {
    picture.numbers = {zone.side(), zone.next_axis().value_or(-1), zone.turns_left(), zone.is_imminent() ? 1 : 0};
    for (int axis = 0; axis < axis_count; ++axis)
        for (const ZoneOutlook::Range range : {zone.safe(axis), zone.safe_next(axis)}) {
            picture.numbers.insert(picture.numbers.end(), {range.low, range.high});
            picture.texts.push_back(zone.text_of(range));
        }
    picture.notes = {
        fmt::format("Safe zone: {}{}{}", zone.safe_text(), zone.next_axis() ? " · " : "", zone.closing_text())};
}

class EightDIllustrator final : public Illustrator {
public:
    Picture draw(const worlds::World& any, Turn /*since*/) override {
        const auto& world = dynamic_cast<const World&>(any);
        bots_ = world.bots().size();
        full_health_ = world.starting_health();
        std::vector<SeatId> shown;
        for (SeatId id = 0; id < std::ssize(world.bots()); ++id)
            if (is_shown(world, world.bots()[id])) shown.push_back(id);
        overview_.update(world, shown);
        focus_ = most_telling(world, focus_);
        Picture picture{.width = window_of(world), .height = window_of(world), .focus = focus_};
        picture.figures.assign(world.standings().size(), {0});
        const std::optional<ZoneOutlook> zone = ZoneOutlook::of(world);
        if (zone) add_zone(picture, *zone);
        for (SeatId id = 0; id < std::ssize(world.bots()); ++id) {
            picture.pieces.push_back(piece_of(world, zone, id));
            if (world.bots()[id].alive()) ++picture.figures[world.bots()[id].team][0];
        }
        return picture;
    }

    Style style() const override {
        return {.board = "eight_d",
                .pieces = {{.name = "bot", .shape = Shape::unit, .full = full_health_, .numbers = {"health"}}},
                .figures = {"alive"},
                .shows_messages = bots_ <= most_bots_with_messages};
    }

private:
    Piece piece_of(const World& world, const std::optional<ZoneOutlook>& zone, SeatId id) const {
        const Bot& bot = world.bots()[id];
        const double heat = std::max(heat_of_fight(world, bot.dealt), heat_of_fight(world, bot.taken));
        const std::optional<SeatId> enemy = nearest_enemy(world, id);
        Piece piece{.id = id,
                    .seat = id,
                    .x = static_cast<int>(std::lround(100 * overview_.place_of(id).real())),
                    .y = static_cast<int>(std::lround(100 * overview_.place_of(id).imag())),
                    .name = world.tag_of(id),
                    .numbers = {bot.health, bot.left_on.value_or(-1), bot.charged ? 1 : 0, is_shown(world, bot) ? 1 : 0,
                                std::lround(100 * heat),
                                bot.dealt && is_fresh(world, bot.dealt) ? bot.dealt->other : no_seat,
                                bot.taken && is_fresh(world, bot.taken) ? bot.taken->damage : -1,
                                enemy.value_or(no_seat), enemy ? distance(bot.at, world.bots()[*enemy].at) : 0},
                    .texts = planes_of(world, zone, bot.at)};
        for (int axis = 0; axis < axis_count; ++axis) piece.numbers.push_back(bot.at[axis]);
        for (int axis = 0; axis < axis_count; ++axis) piece.numbers.push_back(first_shown(world, bot.at[axis]));
        piece.numbers.insert(piece.numbers.end(), {static_cast<int>(zone ? zone->safety(bot.at) : Safety::safe),
                                                   bot.died_by_burning() ? 1 : 0});
        if (world.bots().size() <= most_bots_with_distances)
            for (const Bot& other : world.bots()) piece.numbers.push_back(distance(bot.at, other.at));
        return piece;
    }

    Overview overview_;
    SeatId focus_ = 0;
    std::size_t bots_ = 0;
    std::int64_t full_health_ = 0;
};

} // namespace

std::unique_ptr<Illustrator> make_illustrator() { return std::make_unique<EightDIllustrator>(); }

} // namespace worlds::eight_d
