#include "protocol/halite.hpp"

#include "support/overloaded.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>

namespace protocol::halite {
namespace {

constexpr std::size_t max_name_bytes = 30;
constexpr int most_halite_players = 16;
constexpr int max_readable_side = 4096;
/// A sum of these over the largest map still fits.
constexpr Halite max_readable_amount = Halite{1} << 38;

/// Byte for byte as the official engine writes it, because some starter kits parse it by hand.
constexpr const char* constants_line =
    R"({{"CAPTURE_ENABLED":false,"CAPTURE_RADIUS":3,"DEFAULT_MAP_HEIGHT":{0},"DEFAULT_MAP_WIDTH":{0},)"
    R"("DROPOFF_COST":4000,"DROPOFF_PENALTY_RATIO":4,"EXTRACT_RATIO":4,"FACTOR_EXP_1":2.0,"FACTOR_EXP_2":2.0,)"
    R"("INITIAL_ENERGY":5000,"INSPIRATION_ENABLED":true,"INSPIRATION_RADIUS":4,"INSPIRATION_SHIP_COUNT":2,)"
    R"("INSPIRED_BONUS_MULTIPLIER":2.0,"INSPIRED_EXTRACT_RATIO":4,"INSPIRED_MOVE_COST_RATIO":10,)"
    R"("MAX_CELL_PRODUCTION":1000,"MAX_ENERGY":1000,"MAX_PLAYERS":16,"MAX_TURNS":{1},"MAX_TURN_THRESHOLD":64,)"
    R"("MIN_CELL_PRODUCTION":900,"MIN_TURNS":{2},"MIN_TURN_THRESHOLD":32,"MOVE_COST_RATIO":10,)"
    R"("NEW_ENTITY_ENERGY_COST":1000,"PERSISTENCE":0.7,"SHIPS_ABOVE_FOR_CAPTURE":3,"STRICT_ERRORS":false,)"
    R"("game_seed":{3},"map_height":{4},"map_width":{5}}})"
    "\n";

template <typename... Numbers>
void append_line(std::string& text, Numbers... numbers) {
    constexpr std::size_t longest_number = 20;
    std::array<char, (longest_number + 1) * sizeof...(numbers)> line;
    char* end = line.data();
    ((end = std::to_chars(end, end + longest_number, numbers).ptr, *end++ = ' '), ...);
    end[-1] = '\n';
    text.append(line.data(), end - line.data());
}

std::int64_t constant(std::string_view line, std::string_view name) {
    const std::string key = fmt::format("\"{}\":", name);
    const std::size_t at = line.find(key);
    if (at == std::string_view::npos) return 0;
    line.remove_prefix(at + key.size());
    return support::parse_number<std::int64_t>(support::trim(line.substr(0, line.find_first_of(",}")))).value_or(0);
}

bool is_amount(std::int64_t number) { return number >= 0 && number <= max_readable_amount; }

bool lies_on(Torus map, Position at) { return at.x >= 0 && at.x < map.width && at.y >= 0 && at.y < map.height; }

void skip_space(std::string_view& line) {
    while (!line.empty() && (line[0] == ' ' || (line[0] >= '\t' && line[0] <= '\r'))) line.remove_prefix(1);
}

std::optional<char> take_character(std::string_view& line) {
    skip_space(line);
    if (line.empty()) return std::nullopt;
    const char character = line[0];
    line.remove_prefix(1);
    return character;
}

std::optional<ShipId> take_id(std::string_view& line) {
    skip_space(line);
    std::size_t length = line.starts_with('+') || line.starts_with('-') ? 1 : 0;
    while (length < line.size() && line[length] >= '0' && line[length] <= '9') ++length;
    const auto id = support::parse_number<ShipId>(line.substr(0, length));
    line.remove_prefix(length);
    return id;
}

std::optional<Command> take_rest_of_command(char letter, std::string_view& line) {
    if (letter == 'g') return Spawn{};
    if (letter != 'c' && letter != 'm') return Malformed{"unknown command; valid: g, c ID, m ID DIRECTION"};
    const std::optional<ShipId> ship = take_id(line);
    if (letter == 'c') return ship ? std::optional<Command>(Construct{*ship}) : std::nullopt;
    if (!ship) return Malformed{"m needs the id of a ship"};
    const auto direction = static_cast<Direction>(take_character(line).value_or(' '));
    if (direction != Direction::still && std::ranges::find(headings, direction) == headings.end())
        return Malformed{"a direction is one of the letters n, s, e, w and o"};
    return Move{*ship, direction};
}

/// No list is longer than the map has cells, so a larger count is refused before its lines are read.
std::optional<Frame> read_frame_within(std::istream& input, std::size_t players, int cells) {
    Frame frame{.players = std::vector<Frame::Player>(players)};
    input >> frame.turn;
    for (Frame::Player& player : frame.players) {
        int id = 0;
        int ships = 0;
        int dropoffs = 0;
        input >> id >> ships >> dropoffs >> player.bank;
        if (ships > cells || dropoffs > cells) return std::nullopt;
        for (Ship ship; ships > 0 && input >> ship.id >> ship.at.x >> ship.at.y >> ship.cargo; --ships)
            player.ships.push_back(ship);
        for (Dropoff dropoff; dropoffs > 0 && input >> dropoff.id >> dropoff.at.x >> dropoff.at.y; --dropoffs)
            player.dropoffs.push_back(dropoff);
    }
    int changes = 0;
    input >> changes;
    if (changes > cells) return std::nullopt;
    for (Frame::Change change; changes > 0 && input >> change.at.x >> change.at.y >> change.halite; --changes)
        frame.changes.push_back(change);
    return input ? std::optional(std::move(frame)) : std::nullopt;
}

} // namespace

Position Torus::stepped(Position from, Direction direction) const {
    switch (direction) {
    case Direction::north: return {from.x, (from.y == 0 ? height : from.y) - 1};
    case Direction::south: return {from.x, from.y + 1 == height ? 0 : from.y + 1};
    case Direction::east: return {from.x + 1 == width ? 0 : from.x + 1, from.y};
    case Direction::west: return {(from.x == 0 ? width : from.x) - 1, from.y};
    default: return from;
    }
}

int Torus::distance(Position a, Position b) const {
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    return std::min(across, width - across) + std::min(down, height - down);
}

void append_init(std::string& text, const Init& init) {
    const auto& [seed, default_side, max_turns, min_turns] = init.constants;
    text += fmt::format(constants_line, default_side, max_turns, min_turns, seed, init.map.height, init.map.width);
    append_line(text, init.shipyards.size(), init.my_id);
    for (std::size_t id = 0; id < init.shipyards.size(); ++id)
        append_line(text, id, init.shipyards[id].x, init.shipyards[id].y);
    append_line(text, init.map.width, init.map.height);
    for (auto cell = init.cells.begin(); cell != init.cells.end(); text += '\n') {
        for (int x = 0; x < init.map.width; ++x, text += ' ') support::append_number(text, *cell++);
    }
}

void append_frame(std::string& text, const Frame& frame) {
    append_line(text, frame.turn);
    for (std::size_t id = 0; id < frame.players.size(); ++id) {
        const auto& [bank, ships, dropoffs] = frame.players[id];
        append_line(text, id, ships.size(), dropoffs.size(), bank);
        for (const Ship& ship : ships) append_line(text, ship.id, ship.at.x, ship.at.y, ship.cargo);
        for (const Dropoff& dropoff : dropoffs) append_line(text, dropoff.id, dropoff.at.x, dropoff.at.y);
    }
    append_line(text, frame.changes.size());
    for (const auto& [at, halite] : frame.changes) append_line(text, at.x, at.y, halite);
}

std::optional<Init> read_init(std::istream& input) {
    std::string line;
    std::getline(input, line);
    Init init{{static_cast<std::uint32_t>(constant(line, "game_seed")),
               static_cast<int>(constant(line, "DEFAULT_MAP_WIDTH")), constant(line, "MAX_TURNS"),
               constant(line, "MIN_TURNS")}};
    int players = 0;
    if (!(input >> players >> init.my_id) || players > most_halite_players || init.my_id < 0 || init.my_id >= players)
        return std::nullopt;
    init.shipyards.resize(players);
    for (int id = 0; Position & shipyard : init.shipyards) input >> id >> shipyard.x >> shipyard.y;
    auto& [width, height] = init.map;
    if (!(input >> width >> height) || std::min(width, height) < 1 || std::max(width, height) > max_readable_side)
        return std::nullopt;
    init.cells.resize(init.map.cells());
    for (Halite& cell : init.cells) input >> cell;
    const bool possible = is_amount(init.constants.max_turns) && std::ranges::all_of(init.cells, is_amount) &&
                          std::ranges::all_of(init.shipyards, [&](Position at) { return lies_on(init.map, at); });
    return input && possible ? std::optional(std::move(init)) : std::nullopt;
}

std::optional<Frame> read_frame(std::istream& input, std::size_t players) {
    return read_frame_within(input, players, max_readable_side * max_readable_side);
}

std::optional<Frame> read_frame(std::istream& input, const Init& init) {
    std::optional<Frame> frame = read_frame_within(input, init.shipyards.size(), init.map.cells());
    if (!frame) return std::nullopt;
    bool possible = is_amount(frame->turn);
    for (const auto& [bank, ships, dropoffs] : frame->players) {
        possible &= is_amount(bank);
        for (const Ship& ship : ships) possible &= lies_on(init.map, ship.at) && is_amount(ship.cargo);
        for (const Dropoff& dropoff : dropoffs) possible &= lies_on(init.map, dropoff.at);
    }
    for (const auto& [at, halite] : frame->changes) possible &= lies_on(init.map, at) && is_amount(halite);
    return possible ? std::move(frame) : std::nullopt;
}

std::string parse_name(std::string_view line) {
    std::string name(line.substr(0, max_name_bytes));
    std::erase(name, '\r');
    return name;
}

std::optional<Command> take_command(std::string_view& line, std::string_view& text) {
    skip_space(line);
    const std::string_view start = line;
    const std::optional<char> letter = take_character(line);
    std::optional<Command> command = letter ? take_rest_of_command(*letter, line) : std::nullopt;
    text = start.substr(0, start.size() - line.size());
    return command;
}

std::string format_commands(std::span<const Command> commands) {
    std::string line;
    for (const Command& command : commands) {
        if (!line.empty()) line += ' ';
        line += std::visit(support::Overloaded{[](Spawn) { return std::string("g"); },
                                               [](Construct construct) { return fmt::format("c {}", construct.ship); },
                                               [](Move move) {
                                                   return fmt::format("m {} {}", move.ship,
                                                                      static_cast<char>(move.direction));
                                               },
                                               [](Malformed) { return std::string(); }},
                           command);
    }
    return line;
}

} // namespace protocol::halite
