#include "tui/botwar/scenes.hpp"

#include "tui/botwar/labels.hpp"

#include <algorithm>

namespace tui::botwar {
namespace {

/// A dot looks at no more than this many cells each way, so that a large board costs no more than a small one.
constexpr int max_samples = 3;

/// Fits a grid of cells into the middle of a canvas, in dots: shrunk by any factor, or enlarged by a whole one.
struct Fit {
    Fit(Canvas room, Offset grid) : cells(grid), canvas(room) {
        double scale = std::min(1.0 * room.width() / cells.x, 2.0 * room.height() / cells.y);
        if (scale > 1) scale = zoom = static_cast<int>(scale);
        dots = {std::max(1, static_cast<int>(cells.x * scale + 1e-6)),
                std::max(1, static_cast<int>(cells.y * scale + 1e-6))};
        const int rows = (dots.y + 1) / 2;
        canvas = room.part((room.width() - dots.x) / 2, (room.height() - rows) / 2, dots.x, rows);
    }

    Viewport viewport(const Board& board, Position corner) const {
        return {canvas.area(), dots.y, {cells.x, cells.y}, {corner.x, corner.y}, {board.width(), board.height()}};
    }
    Offset dot_of(Offset cell) const { return {cell.x * dots.x / cells.x, cell.y * dots.y / cells.y}; }
    Offset place_of(Offset cell) const { return {dot_of(cell).x, dot_of(cell).y / 2}; }
    /// The first cell that falls on this dot or after it.
    Offset cell_of(Offset dot) const {
        return {(dot.x * cells.x + dots.x - 1) / dots.x, (dot.y * cells.y + dots.y - 1) / dots.y};
    }
    void paint(Pixels& pixels, Offset cell, Pixel pixel) const {
        pixels.paint(dot_of(cell).x, dot_of(cell).y, zoom, zoom, pixel);
    }
    /// A letter on a block, which stands out among dots.
    void badge(Offset cell, Tile tile, bool followed) const {
        const Pixel pixel = pixel_of(tile);
        const Canvas block = canvas.part(place_of(cell).x, place_of(cell).y, zoom, (zoom + 1) / 2);
        const Style style = solid(followed && !tile.is_master() ? colours::bright : pixel.colour);
        block.fill(' ', style);
        block.put((zoom - 1) / 2, 0, pixel.sign, style);
    }

    Offset cells;
    Canvas canvas;
    Offset dots;
    int zoom = 1;
};

void paint_tiles(Pixels& pixels, const Fit& fit, const Board& board) {
    for (int y = 0; y < fit.dots.y; ++y) {
        for (int x = 0; x < fit.dots.x; ++x) {
            const Offset first = fit.cell_of({x, y});
            const Offset end = fit.cell_of({x + 1, y + 1});
            for (int row = first.y; row < std::min(end.y, first.y + max_samples); ++row)
                for (int column = first.x; column < std::min(end.x, first.x + max_samples); ++column)
                    if (const Tile tile = board[{column, row}]; !tile.is(glyph::empty))
                        fit.paint(pixels, {column, row}, pixel_of(tile));
        }
    }
}

} // namespace

std::vector<HelpLine> legend() {
    const auto line = [](std::string_view sign, char thing, std::string_view meaning) {
        return HelpLine{sign, meaning, {colours::bright, pixel_of(Tile::of(thing)).colour}};
    };
    return {line("+", glyph::zugar, "Zugar +100"), line("-", glyph::toxifera, "Toxifera -100"),
            line("$", glyph::fluppet, "Fluppet +200"), line("!", glyph::snorg, "Snorg -150"),
            line("#", glyph::wall, "wall")};
}

void draw_legend(Canvas line) {
    for (const HelpLine& entry : legend())
        if (const std::string text = fmt::format(" {}  ", entry.meaning); line.measure(text) < line.width())
            line.write(entry.sign, entry.style).write(text, {colours::faint});
}

void draw_tall_legend(Canvas column, PlayerId player) {
    const bool rich = Pixels::in_colour(column.abilities());
    const bool wide = column.width() > narrow_legend_columns;
    const auto entry = [&](Pixel pixel, std::string_view meaning) {
        Canvas line = column.take_top(1);
        line.take_left(2).put(0, 0, pixel.sign,
                              rich ? Style{pixel.rank >= ranks::mini ? colours::paper : colours::bright, pixel.colour}
                                   : Style{pixel.colour});
        line.write(meaning, {colours::faint});
    };
    entry(pixel_of(Tile::of_bot(player, true)), "master");
    entry(pixel_of(Tile::of_bot(player, false)), "mini-bot");
    for (const HelpLine& thing : legend())
        entry({*thing.style.bg, static_cast<char32_t>(thing.sign[0])},
              wide ? thing.meaning : thing.meaning.substr(0, thing.meaning.find(' ')));
    entry(blocked_move, wide ? "a blocked move" : "blocked");
    entry(ended_mini_bot, wide ? "a mini-bot's end" : "ended");
    entry({{208, Hue::yellow}, '%'}, "blast");
}

void draw_cell(Canvas cell, Tile tile, Pixel floor, bool followed) {
    const bool rich = Pixels::in_colour(cell.abilities());
    const Pixel thing = pixel_of(tile);
    const Colour behind = rich ? floor.colour : colours::paper;
    if (tile.is_bot()) {
        const Style style =
            tile.is_master() || followed ? solid(thing.colour) : Style{thing.colour, colours::paper, true};
        cell.put(0, 0, thing.sign, style);
        cell.put(1, 0, followed ? '<' : ' ', style);
    } else if (floor.rank >= thing.rank && floor.rank > ranks::wall) {
        cell.fill(floor.sign, {floor.colour, rich ? thing.colour : behind});
    } else if (tile.is(glyph::wall)) {
        cell.fill(rich ? U' ' : thing.sign, {thing.colour, rich ? thing.colour : behind});
    } else if (tile.is(glyph::empty)) {
        cell.fill(' ', {.bg = behind});
        if (!rich) cell.put(0, 0, floor.sign, {floor.colour});
    } else {
        cell.fill(' ', {.bg = rich ? thing.colour : behind});
        cell.put(0, 0, thing.sign, strong(rich ? colours::bright : thing.colour));
    }
}

Viewport draw_board(Canvas canvas, const World& world, const Bot& followed) {
    const Board& board = world.board();
    const Fit fit(canvas, {board.width(), board.height()});
    Pixels pixels(fit.dots.x, fit.dots.y, ground);
    for_each_tint(world, [&](Position at, Pixel pixel) { fit.paint(pixels, at, pixel); });
    paint_tiles(pixels, fit, board);
    for (const Bot& bot : world.bots()) fit.paint(pixels, bot.at, pixel_of(bot.tile()));
    pixels.draw(fit.canvas);
    draw_labels(fit.canvas, world, followed, [&](Position at) { return fit.place_of(at); }, fit.zoom, false);
    fit.badge(followed.at, followed.tile(), true);
    for (const Bot& bot : std::span(world.bots()).first(world.players().size())) fit.badge(bot.at, bot.tile(), false);
    return fit.viewport(board, {});
}

Viewport draw_close_up(Canvas canvas, const World& world, const Bot& followed, std::string_view seen, Offset pan) {
    const Board& board = world.board();
    const Offset size{std::min(canvas.width() / 2, board.width()), std::min(canvas.height(), board.height())};
    canvas = canvas.part(canvas.width() / 2 - size.x, (canvas.height() - size.y) / 2, 2 * size.x, size.y);
    const Position corner = shifted(board, followed.at, pan - Offset{size.x / 2, size.y / 2});
    std::vector<Pixel> floors(static_cast<std::size_t>(size.x) * size.y);
    for_each_tint(world, [&](Position at, Pixel pixel) {
        const Offset cell = board.wrapped(at - corner);
        if (cell.x >= size.x || cell.y >= size.y) return;
        if (Pixel& floor = floors[cell.y * size.x + cell.x]; pixel.rank > floor.rank) floor = pixel;
    });
    const int radius = followed.view_radius();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Position at = board.wrapped(corner + Offset{x, y});
            const Offset way = board.between(followed.at, at);
            const bool lit = std::max(std::abs(way.x), std::abs(way.y)) <= radius &&
                             seen[(way.y + radius) * (2 * radius + 1) + way.x + radius] != glyph::hidden;
            Pixel floor = floors[y * size.x + x];
            if (floor.rank == ranks::ground) floor = lit ? Pixel{{236, Hue::white, true}, '.'} : Pixel{hidden.colour};
            draw_cell(canvas.part(2 * x, y, 2, 1), board[at], floor, at == followed.at);
        }
    }
    const auto project = [&](Position at) {
        const Offset cell = board.wrapped(at - corner);
        return Offset{2 * cell.x, cell.y};
    };
    draw_labels(canvas, world, followed, project, 2, true);
    return {canvas.area(), 2 * size.y, {size.x, size.y}, {corner.x, corner.y}, {board.width(), board.height()}};
}

Viewport draw_sight(Canvas canvas, const World& world, const Bot& followed, std::string_view seen) {
    const int radius = followed.view_radius();
    const int side = 2 * radius + 1;
    const Fit fit(canvas, {side, side});
    Pixels pixels(fit.dots.x, fit.dots.y, ground);
    std::vector<std::pair<Offset, Tile>> badges;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Tile tile = world.board()[followed.at + Offset{x - radius, y - radius}];
            const bool visible = seen[y * side + x] != glyph::hidden;
            fit.paint(pixels, {x, y}, visible ? pixel_of(tile) : hidden);
            if (visible && tile.is_master()) badges.emplace_back(Offset{x, y}, tile);
        }
    }
    pixels.draw(fit.canvas);
    for (const auto& [cell, tile] : badges) fit.badge(cell, tile, false);
    fit.badge({radius, radius}, followed.tile(), true);
    return fit.viewport(world.board(), followed.at - Offset{radius, radius});
}

} // namespace tui::botwar
