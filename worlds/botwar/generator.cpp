#include "support/bad_input.hpp"
#include "worlds/botwar/start.hpp"

#include <array>

namespace worlds::botwar {
namespace {

constexpr int cells_per_wall_shape = 300;
/// Each is a left turn from the one before.
constexpr std::array<Offset, 4> headings{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
constexpr int rightwards = 0;
constexpr int downwards = 3;

int default_side(std::size_t players) {
    constexpr std::array<std::pair<std::size_t, int>, 9> sides{
        {{1, 50}, {2, 60}, {3, 70}, {4, 85}, {5, 100}, {8, 109}, {10, 122}, {15, 146}, {20, 173}}};
    for (const auto& [most_players, side] : sides)
        if (players <= most_players) return side;
    return 200;
}

void build_perimeter(Board& board, bool closed) {
    const int right = board.width() - 1;
    const int bottom = board.height() - 1;
    const auto build_mirrored = [&](int x, int y) {
        for (const Position at : {Position{x, y}, {right - x, y}, {x, bottom - y}, {right - x, bottom - y}})
            board.put(at, Tile::of(glyph::wall));
    };
    for (int x = 0; x < (closed ? board.width() : board.width() / 2 - 12); ++x) build_mirrored(x, 0);
    for (int y = 1; y <= (closed ? bottom : board.height() / 2 - 10); ++y) build_mirrored(0, y);
}

void build_shape(Board& board, Random& random) {
    Position at{random.between(0, board.width() - 1), random.between(0, board.height() - 1)};
    const int leg_count = random.between(1, 3);
    const int length = leg_count == 1   ? random.between(3, 9)
                       : leg_count == 2 ? random.between(2, 5)
                                        : random.between(4, 6);
    const int heading = leg_count > 1 ? random.between(0, 3) : random.between(0, 1) == 0 ? rightwards : downwards;
    for (int leg = 0; leg < leg_count; ++leg) {
        for (int left = leg == 2 ? length + 1 : length; left > 0; --left) {
            if (!board.contains(at) || board[at].is(glyph::wall)) return;
            board.put(at, Tile::of(glyph::wall));
            at = at + headings[(heading + leg) % headings.size()];
        }
    }
}

} // namespace

Start generated_start(Setup& setup, Random& random) {
    Settings& settings = setup.settings;
    const int side = default_side(setup.names.size());
    Board board(static_cast<int>(settings.settle("width", side)), static_cast<int>(settings.settle("height", side)));
    if (settings.word("perimeter") != "none") build_perimeter(board, settings.word("perimeter") == "closed");
    const std::int64_t shapes = settings.settle("walls", board.width() * board.height() / cells_per_wall_shape);
    for (std::int64_t built = 0; built < shapes; ++built) build_shape(board, random);

    std::vector<Position> masters = board.random_empty_cells(static_cast<int>(setup.names.size()), random);
    if (masters.size() < setup.names.size())
        throw support::BadInput("walls={} leaves no room for the masters on a board of {} x {}", shapes, board.width(),
                                board.height());
    return {std::move(board), std::move(masters)};
}

} // namespace worlds::botwar
