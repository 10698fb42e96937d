#include "tui/botwar/looks.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <ranges>

namespace tui::botwar {
namespace {

using Kind = Decoration::Kind;

constexpr int max_tinted_cells = 100'000;
/// A swarm bumps into itself all the time, and older bonks would cover the board.
constexpr int steps_of_a_bonk = 4;

/// Only as much of a line is traced as lies within one board's size of its bot.
template <class Paint>
void trace_line(const Board& board, const Decoration& line, Paint paint) {
    const double across = static_cast<double>(line.to.x) - line.from.x;
    const double down = static_cast<double>(line.to.y) - line.from.y;
    double first = 0;
    double last = 1;
    const auto clip = [&](double start, double way, double reach) {
        if (way == 0) return std::abs(start) <= reach;
        first = std::max(first, (-std::copysign(reach, way) - start) / way);
        last = std::min(last, (std::copysign(reach, way) - start) / way);
        return first <= last;
    };
    if (!clip(line.from.x, across, board.width()) || !clip(line.from.y, down, board.height())) return;
    const double length = std::max({std::abs(across), std::abs(down), 1.0});
    for (auto step = std::llround(first * length); step <= std::llround(last * length); ++step) {
        const double part = static_cast<double>(step) / length;
        paint(Offset{static_cast<int>(std::lround(line.from.x + part * across)),
                     static_cast<int>(std::lround(line.from.y + part * down))});
    }
}

/// A blast cools as it ages, from the rim inwards.
Pixel flame(double age, double way_to_rim) {
    constexpr std::array<std::uint8_t, 8> embers{229, 220, 208, 166, 124, 88, 52, 52};
    const auto shade = std::min<std::size_t>(static_cast<std::size_t>(7 * age + 3 * way_to_rim), embers.size() - 1);
    return {{embers[shade], shade < 3 ? Hue::yellow : Hue::red, shade > 4}, shade < 5 ? U'%' : U':', ranks::tint};
}

} // namespace

Pixel pixel_of(Tile tile) {
    if (tile.is_master())
        return {player_colour(tile.owner()), static_cast<char32_t>(player_letter(tile.owner())), ranks::master};
    if (tile.is_bot())
        return {player_colour(tile.owner()), static_cast<char32_t>(std::tolower(player_letter(tile.owner()))),
                ranks::mini};
    switch (tile.code) {
    case glyph::wall: return {{241, Hue::white, true}, '#', ranks::wall};
    case glyph::zugar: return {{28, Hue::green}, '+', ranks::plant};
    case glyph::toxifera: return {{100, Hue::yellow}, '-', ranks::plant};
    case glyph::fluppet: return {{27, Hue::blue}, '$', ranks::beast};
    case glyph::snorg: return {{160, Hue::red}, '!', ranks::beast};
    default: return ground;
    }
}

Position shifted(const Board& board, Position from, Offset way) {
    return board.wrapped(from + Offset{way.x % board.width(), way.y % board.height()});
}

void for_each_tint(const World& world, const std::function<void(Position, Pixel)>& paint) {
    int budget = max_tinted_cells;
    const auto tint = [&](const Decoration& source, Offset way, Pixel pixel) {
        --budget;
        paint(shifted(world.board(), source.at, way), pixel);
    };
    for (const Decoration& blast : std::views::reverse(world.blasts())) {
        if (budget < max_tinted_cells / 2) break;
        const int radius = static_cast<int>(blast.amount);
        const double age =
            static_cast<double>(world.progress().turns_played - 1 - blast.made) / Decoration::blast_lifetime;
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                if (const int square = x * x + y * y; square <= radius * radius)
                    tint(blast, {x, y}, flame(age, std::sqrt(square) / radius));
    }
    for (const Decoration& mark : std::views::reverse(world.decorations())) {
        if (--budget < 0) break;
        const Pixel chosen{colour_from_rgb(mark.colour), mark.kind == Kind::mark ? U'=' : U'·', ranks::tint};
        switch (mark.kind) {
        case Kind::mark: tint(mark, mark.from, chosen); break;
        case Kind::line: trace_line(world.board(), mark, [&](Offset way) { tint(mark, way, chosen); }); break;
        case Kind::bonk:
            if (world.progress().turns_played - mark.made <= steps_of_a_bonk) tint(mark, {}, blocked_move);
            break;
        case Kind::puff: tint(mark, {}, ended_mini_bot); break;
        default: break;
        }
    }
}

} // namespace tui::botwar
