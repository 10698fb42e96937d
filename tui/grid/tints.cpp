#include "tui/grid/board.hpp"

#include <algorithm>
#include <cmath>

namespace tui::grid {
namespace {

constexpr int max_tinted_cells = 100'000;

/// Only as much of a line is traced as lies within one board's size of the board.
template <class Paint>
void trace_line(const worlds::Picture& picture, const Effect& line, Paint paint) {
    const auto x = static_cast<double>(line.x);
    const auto y = static_cast<double>(line.y);
    const auto across = static_cast<double>(line.to_x - line.x);
    const auto down = static_cast<double>(line.to_y - line.y);
    double first = 0;
    double last = 1;
    const auto clip = [&](double from, double way, double side) {
        const double start = from - side / 2;
        const double reach = 1.5 * side;
        if (way == 0) return std::abs(start) <= reach;
        first = std::max(first, (-std::copysign(reach, way) - start) / way);
        last = std::min(last, (std::copysign(reach, way) - start) / way);
        return first <= last;
    };
    if (!clip(x, across, picture.width) || !clip(y, down, picture.height)) return;
    const double length = std::max({std::abs(across), std::abs(down), 1.0});
    for (auto step = std::llround(first * length); step <= std::llround(last * length); ++step) {
        const double part = static_cast<double>(step) / length;
        paint(std::llround(x + part * across), std::llround(y + part * down));
    }
}

} // namespace

void for_each_tint(const Board& board, bool crowded,
                   const std::function<void(std::int64_t x, std::int64_t y, Pixel)>& paint) {
    using enum Effect::Kind;
    int budget = max_tinted_cells;
    for (const Effect& effect : board.picture.effects) {
        if (budget <= 0) return;
        // Blasts must leave some of the budget to the rest.
        if (effect.kind == speech || effect.kind == gain ||
            (crowded && !effect.is_notable && (effect.kind == blast || effect.kind == stun || effect.kind == puff)) ||
            (effect.kind == blast && budget < max_tinted_cells / 2))
            continue;
        Pixel pixel = pixel_of(effect.kind, board.player_of(effect.seat),
                               static_cast<double>(board.snapshot.turn() - effect.born) / effect.turns);
        if ((effect.kind == mark || effect.kind == line) && effect.amount >= 0)
            pixel.colour = colour_from_rgb(static_cast<std::uint32_t>(effect.amount));
        if (effect.is_notable && board.snapshot.turn() - effect.born < turns_of_flash) pixel.colour = colours::bright;
        const auto tint = [&](std::int64_t x, std::int64_t y) {
            --budget;
            paint(x, y, pixel);
        };
        if (effect.kind == line) {
            trace_line(board.picture, effect, tint);
            continue;
        }
        const std::int64_t radius = effect.kind == blast ? effect.amount : 0;
        for (std::int64_t y = -radius; y <= radius; ++y)
            for (std::int64_t x = -radius; x <= radius; ++x)
                if (x * x + y * y <= radius * radius) tint(effect.x + x, effect.y + y);
    }
}

} // namespace tui::grid
