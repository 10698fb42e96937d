#include "tui/grid/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace tui::grid {
namespace {

constexpr int least_columns_for_worth = 80;
constexpr int widest_legend = 20;
constexpr std::size_t max_legend_rows = 3;

/// Looks of one name, such as all players' heads, make one entry.
struct Entry {
    std::string name;
    std::vector<Pixel> pixels;
    int columns = 0;
};

std::string_view name_of(Effect::Kind kind) {
    switch (kind) {
    case Effect::Kind::blast: return "blast";
    case Effect::Kind::collision: return "wreck";
    case Effect::Kind::stun: return "blocked";
    case Effect::Kind::puff: return "ended";
    default: return {};
    }
}

std::vector<Entry> entries_of(const Canvas& canvas, const Board& board, PlayerId player, bool crowded) {
    std::vector<Entry> entries;
    const auto add = [&](std::string_view name, Pixel pixel) {
        if (name.empty() || std::ssize(entries) > 2 * canvas.height()) return;
        auto entry = std::ranges::find(entries, name, &Entry::name);
        if (entry == entries.end()) entry = entries.insert(entry, {std::string(name), {}, canvas.measure(name) + 1});
        entry->pixels.push_back(pixel);
        ++entry->columns;
    };
    for (const Look& look : board.style.pieces) add(look.name.substr(0, look.name.find(',')), pixel_of(look, player));
    for (const Look& look : board.style.cells)
        if (const Pixel pixel = pixel_of(look, look.player); !crowded || pixel.rank != ranks::thing)
            add(look.worth.empty() || canvas.width() < least_columns_for_worth ? look.name
                                                                               : look.name + ' ' + look.worth,
                pixel);
    for (const Effect::Kind kind : board.style.effects)
        if (!crowded || (kind != Effect::Kind::stun && kind != Effect::Kind::puff))
            add(name_of(kind), pixel_of(kind, player, 0.15));
    // Shades that share a sign are one step on a plain terminal.
    const bool rich = Pixels::in_colour(canvas.abilities());
    for (const Shade& shade : std::views::reverse(shades()))
        if (!board.style.amount.empty() && (rich || shade.from == 0 || (&shade - 1)->sign != shade.sign))
            add(fmt::format("{}+", shade.from * board.style.full_amount / 1000),
                {shade.colour, rich ? U' ' : shade.sign});
    return entries;
}

void write_entry(Canvas& line, const Entry& entry) {
    for (const Pixel& pixel : entry.pixels)
        line.take_left(1).put(0, 0, pixel.sign,
                              pixel.rank >= ranks::unit || pixel.rank == ranks::tile ? solid(pixel.colour)
                              : Pixels::in_colour(line.abilities()) ? Style{colours::bright, pixel.colour}
                                                                    : Style{pixel.colour});
    line.write(' ' + entry.name + "  ", {colours::faint});
}

/// How many entries each row holds.
std::vector<int> rows_of(const std::vector<Entry>& entries, int width) {
    std::vector<int> rows;
    int used = width;
    for (const Entry& entry : entries) {
        if (used + entry.columns > width) {
            if (rows.size() == max_legend_rows) break;
            rows.push_back(0);
            used = 0;
        }
        used += entry.columns + 2;
        ++rows.back();
    }
    return rows;
}

} // namespace

void draw_legend(Canvas& canvas, const Board& board, PlayerId player, Point cells, bool shrinks) {
    const auto scale = [&](int width, int height) { return std::min(1.0 * width / cells.x, 2.0 * height / cells.y); };
    const std::vector<Entry> all = entries_of(canvas, board, player, false);
    if (all.empty()) return;
    const int columns = std::min(std::ranges::max(all, {}, &Entry::columns).columns, widest_legend);
    const auto most_rows = static_cast<int>(rows_of(all, canvas.width()).size());
    const bool beside = shrinks ? scale(canvas.width() - columns - 1, canvas.height()) >=
                                      scale(canvas.width(), canvas.height() - most_rows)
                                : canvas.width() >= 3 * columns;
    Canvas room =
        beside ? canvas.take_right(columns + 1) : canvas.take_bottom(std::min(most_rows, canvas.height() / 4));
    const std::vector<Entry> entries =
        shrinks && is_crowded(fit(canvas, board, cells)) ? entries_of(canvas, board, player, true) : all;
    room.take_left(beside ? 1 : 0);
    auto entry = entries.begin();
    for (const int count : beside ? std::vector<int>(entries.size(), 1) : rows_of(entries, room.width())) {
        Canvas line = room.take_top(1);
        for (int index = 0; index < count; ++index) write_entry(line, *entry++);
    }
}

} // namespace tui::grid
