#include "worlds/botwar/board.hpp"

#include <algorithm>

namespace worlds::botwar {

Board::Board(int width, int height)
    : width_(width), height_(height), tiles_((width + row_span) * (height + 2 * margin)), occupants_(width * height),
      counts_(256) {
    counts_[Tile{}.code] = width * height;
}

void Board::put(Position at, Tile tile, int occupant) {
    --counts_[(*this)[at].code];
    ++counts_[tile.code];
    renumber(at, occupant);
    const auto twin = [](int value, int side) {
        return value < margin ? value + side : value >= side - margin ? value - side : value;
    };
    const int across = twin(at.x, width_) - at.x;
    const int down = (twin(at.y, height_) - at.y) * stride();
    Tile* const place = &tiles_[slot(at)];
    place[0] = place[across] = place[down] = place[across + down] = tile;
}

std::vector<Position> Board::random_empty_cells(int wanted, Random& random) const {
    constexpr int few = 64;
    constexpr int crowded = 32; // With one cell in so many empty, guessing takes longer than listing them.
    const int room = count(glyph::empty);
    wanted = std::clamp(wanted, 0, room);
    std::vector<Position> cells;
    if (wanted == 0) return cells;
    if (wanted <= few && (room - wanted) * crowded >= width_ * height_) {
        while (std::ssize(cells) < wanted) {
            const Position at{random.between(0, width_ - 1), random.between(0, height_ - 1)};
            if ((*this)[at].is(glyph::empty) && std::ranges::find(cells, at) == cells.end()) cells.push_back(at);
        }
        return cells;
    }
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            if ((*this)[{x, y}].is(glyph::empty)) cells.push_back({x, y});
    for (int drawn = 0; drawn < wanted; ++drawn) std::swap(cells[drawn], cells[random.between(drawn, room - 1)]);
    cells.resize(wanted);
    return cells;
}

} // namespace worlds::botwar
