// A Halite III bot that thinks for no time and keeps a large fleet busy: ships wander, mine and bring their load home,
// and all that they earn buys more ships. It depends on no chance and no order of lines, so every engine gets one game.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>

namespace {

constexpr int max_side = 128;
constexpr std::size_t max_ships = 64;
constexpr int ship_cost = 1000;
constexpr int full_load = 500;
constexpr int poorest_worth_mining = 40;
constexpr int turns_per_heading = 6;

enum Heading : unsigned { north, south, east, west, headings };

struct Point {
    int x = 0;
    int y = 0;
};
struct Ship {
    int id = 0;
    Point at;
    int cargo = 0;
};
struct Cell {
    int halite = 0;
    int occupied_in = 0; ///< The last turn in which one of our ships was there, or bound there.
};

int read_byte() {
    const int byte = getchar_unlocked();
    if (byte == EOF) std::exit(0);
    return byte;
}

int read_number() {
    int byte = read_byte();
    while (byte < '0') byte = read_byte();
    int number = 0;
    for (; byte >= '0'; byte = read_byte()) number = 10 * number + byte - '0';
    return number;
}

// A braced list is read from left to right.
Point read_point() { return {read_number(), read_number()}; }
Ship read_entity(bool with_cargo) { return {read_number(), read_point(), with_cargo ? read_number() : 0}; }

/// Stands in for chance.
unsigned scramble(unsigned first, unsigned second) {
    const unsigned sum = first * 2654435761U + second * 40503U;
    return (sum ^ sum >> 15) * 2246822519U >> 16;
}

class Bot {
public:
    void read_opening() {
        while (read_byte() != '\n') {
        }
        players_ = read_number();
        me_ = read_number();
        for (int player = 0; player < players_; ++player)
            if (const Ship yard = read_entity(false); yard.id == me_) home_ = yard.at;
        size_ = read_point();
        if (std::max(size_.x, size_.y) > max_side) std::exit(1);
        for (int index = 0; index < size_.x * size_.y; ++index)
            cell({index % size_.x, index / size_.x}).halite = read_number();
    }

    void play_turn() {
        turn_ = read_number();
        for (int player = 0; player < players_; ++player) read_player();
        for (int changes = read_number(); changes > 0; --changes) {
            const Point at = read_point();
            cell(at).halite = read_number();
        }
        std::ranges::sort(fleet_, {}, &Ship::id);
        for (const Ship& ship : fleet_) cell(ship.at).occupied_in = turn_;
        for (const Ship& ship : fleet_) command(ship);
        std::puts(bank_ >= ship_cost && fleet_.size() < max_ships && cell(home_).occupied_in != turn_ ? "g" : "");
    }

private:
    Cell& cell(Point at) { return cells_[at.y][at.x]; }

    void read_player() {
        const auto [id, ships, dropoffs, bank] = std::array{read_number(), read_number(), read_number(), read_number()};
        if (id == me_) {
            bank_ = bank;
            fleet_ = std::span(berths_).first(ships);
        }
        for (int index = 0; index < ships + dropoffs; ++index)
            if (const Ship ship = read_entity(index < ships); id == me_ && index < ships) fleet_[index] = ship;
    }

    unsigned heading_home(const Ship& ship) const {
        const Point way{(home_.x - ship.at.x + size_.x) % size_.x, (home_.y - ship.at.y + size_.y) % size_.y};
        const bool across = way.y == 0 || scramble(ship.id, turn_) % 2 == 1;
        if (across && way.x != 0) return 2 * way.x <= size_.x ? east : west;
        return 2 * way.y <= size_.y ? south : north;
    }

    bool sail(const Ship& ship, unsigned heading) {
        constexpr std::array<Point, headings> steps{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};
        Cell& next = cell(
            {(ship.at.x + steps[heading].x + size_.x) % size_.x, (ship.at.y + steps[heading].y + size_.y) % size_.y});
        if (next.occupied_in == turn_) return false;
        next.occupied_in = turn_;
        cell(ship.at).occupied_in = 0;
        std::printf("m %d %c ", ship.id, "nsew"[heading]);
        return true;
    }

    void command(const Ship& ship) {
        const int below = cell(ship.at).halite;
        const bool full = ship.cargo >= full_load;
        if (ship.cargo < below / 10 || (below >= poorest_worth_mining && !full)) return;
        bool moved = sail(ship, full ? heading_home(ship) : scramble(ship.id, turn_ / turns_per_heading) % headings);
        for (unsigned tried = 0; !moved && tried < headings; ++tried)
            moved = sail(ship, (scramble(turn_, ship.id) + tried) % headings);
    }

    std::array<std::array<Cell, max_side>, max_side> cells_;
    std::array<Ship, max_ships> berths_;
    std::span<Ship> fleet_;
    Point size_;
    Point home_;
    int players_ = 0;
    int me_ = 0;
    int turn_ = 0;
    int bank_ = 0;
};

} // namespace

int main() {
    static Bot bot;
    bot.read_opening();
    std::puts("busy");
    while (std::fflush(stdout) == 0) bot.play_turn();
}
