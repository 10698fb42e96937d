#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "worlds/botwar/start.hpp"

namespace worlds::botwar {
namespace {

constexpr std::string_view things = "_WPpBb";
constexpr std::string_view digits = "0123456789";

struct Row {
    std::string_view cells;
    std::size_t line = 0;
    std::size_t indent = 0;
};

[[noreturn]] void refuse(const MapFile& map, const Row& row, std::size_t x, std::string_view message) {
    throw support::BadInput("{}: line {}, column {}: {}", map.path, row.line, row.indent + x + 1, message);
}

void check_row(const MapFile& map, const Row& row, std::size_t width) {
    if (const auto x = row.cells.find_first_not_of(std::string(things).append(digits)); x != std::string_view::npos)
        refuse(map, row, x,
               fmt::format("unknown character '{}'. Valid: _ empty, W wall, P Zugar, p Toxifera, B Fluppet, b Snorg, "
                           "0 to 9 the masters",
                           support::printable(
                               support::encode_utf8(support::decode_utf8(row.cells.substr(x, 4)).substr(0, 1)))));
    if (row.cells.size() != width)
        refuse(map, row, std::min(width, row.cells.size()),
               fmt::format("this row has {} cells, but the first has {}", row.cells.size(), width));
}

std::vector<Row> rows_of(const MapFile& map) {
    std::vector<Row> rows;
    std::size_t line = 0;
    for (std::string_view rest = map.text; !rest.empty() && std::ssize(rows) <= Board::max_side;) {
        const std::string_view text = support::take_until(rest, '\n');
        const Row row{support::trim(text), ++line, text.find_first_not_of(" \t")};
        if (row.cells.empty()) continue;
        rows.push_back(row);
        check_row(map, row, rows.front().cells.size());
    }
    if (rows.empty()) throw support::BadInput("{}: the map is empty", map.path);
    const auto check_side = [&](std::size_t side, std::string_view name, const Row& row) {
        if (side < Board::min_side || side > Board::max_side)
            refuse(map, row, row.cells.size() - 1,
                   fmt::format("the map's {} is {} here, and must be {} to {}", name, side, Board::min_side,
                               Board::max_side));
    };
    check_side(rows.front().cells.size(), "width", rows.front());
    check_side(rows.size(), "height", rows.back());
    return rows;
}

} // namespace

Start mapped_start(Setup& setup, const MapFile& map) {
    const std::size_t players = setup.names.size();
    if (players > digits.size())
        throw support::BadInput("{}: a map has places for {} players at most, not {}", map.path, digits.size(),
                                players);
    const std::vector<Row> rows = rows_of(map);
    Start start{Board(static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size()))};
    std::vector<std::optional<Position>> masters(players);
    for (int y = 0; y < start.board.height(); ++y) {
        for (int x = 0; x < start.board.width(); ++x) {
            const char cell = rows[y].cells[x];
            const std::size_t player = digits.find(cell);
            if (player == std::string_view::npos)
                start.board.put({x, y}, Tile::of(cell));
            else if (player >= players)
                refuse(map, rows[y], x, fmt::format("master {} has no player; the last is {}", cell, players - 1));
            else if (const auto first = std::exchange(masters[player], Position{x, y}))
                refuse(map, rows[y], x, fmt::format("master {} is on line {} already", cell, rows[first->y].line));
        }
    }
    for (const std::optional<Position>& master : masters) {
        if (!master)
            refuse(map, rows.back(), rows.back().cells.size(),
                   fmt::format("the map ends without master {}; it needs one for each of the {} players",
                               start.masters.size(), players));
        start.masters.push_back(*master);
    }
    setup.settings.impose("width", start.board.width(), map.path);
    setup.settings.impose("height", start.board.height(), map.path);
    setup.settings.erase("perimeter");
    setup.settings.erase("walls");
    return start;
}

} // namespace worlds::botwar
