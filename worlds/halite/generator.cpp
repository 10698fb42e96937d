// The arithmetic here is written in the order in which the official engine does it, so that it rounds alike.

#include "worlds/halite/generator.hpp"

#include "support/bad_input.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

namespace worlds::halite {
namespace {

constexpr double persistence = 0.7;
constexpr unsigned least_peak = 900;
constexpr unsigned peaks = 101;

Torus tile_of(Torus map, int players) {
    if (!std::has_single_bit(static_cast<unsigned>(players)))
        throw support::BadInput("halite takes 1, 2, 4, 8 or 16 players, not {}", players);
    const int doublings = std::countr_zero(static_cast<unsigned>(players));
    const auto divide = [&](std::string_view name, int size, int tiles) {
        if (size % tiles == 0) return size / tiles;
        const int below = size / tiles * tiles;
        throw support::BadInput("{} players cannot tile a {} of {}: it must be a multiple of {}, such as {} or {}",
                                players, name, size, tiles, below == 0 ? tiles : below, std::max(below, tiles) + tiles);
    };
    return {divide("width", map.width, 1 << (doublings + 1) / 2), divide("height", map.height, 1 << doublings / 2)};
}

/// What libstdc++'s uniform_real_distribution gives, which the standard leaves open.
double draw_fraction(std::mt19937& generator) {
    const auto low = static_cast<double>(generator());
    const auto high = static_cast<double>(generator());
    return std::min((low + high * 0x1p32) / 0x1p64, std::nextafter(1.0, 0.0));
}

/// A blend of the samples that lie a wavelength apart around the cell.
double smoothed(const std::vector<double>& samples, Torus tile, Position at, int wavelength) {
    struct Span {
        int from;
        int to;
        double share;
    };
    const auto span_of = [&](int value, int size) {
        const int from = value / wavelength * wavelength;
        return Span{from, from + wavelength >= size ? 0 : from + wavelength,
                    static_cast<double>(value - from) / wavelength};
    };
    const Span across = span_of(at.x, tile.width);
    const Span down = span_of(at.y, tile.height);
    const auto along = [&](int y) {
        return (1 - across.share) * samples[tile.cell_number({across.from, y})] +
               across.share * samples[tile.cell_number({across.to, y})];
    };
    return (1 - down.share) * along(down.from) + down.share * along(down.to);
}

std::vector<Halite> noise(std::uint32_t seed, Torus tile) {
    std::mt19937 generator(seed);
    std::vector<double> samples(tile.cells());
    for (double& sample : samples) {
        const double fraction = draw_fraction(generator);
        sample = fraction * fraction;
    }
    const auto longest = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min(tile.width, tile.height))) / 2);
    std::vector<double> relief(tile.cells());
    for (int cell = 0; cell < tile.cells(); ++cell) {
        double height = 0;
        double amplitude = 1;
        for (int wavelength = longest; wavelength > 0; wavelength /= 2, amplitude *= persistence)
            height += amplitude * smoothed(samples, tile, tile.position(cell), wavelength);
        height += amplitude * samples[cell];
        relief[cell] = height * height;
    }
    const double scale = static_cast<double>(least_peak + generator() % peaks) / std::ranges::max(relief);
    std::vector<Halite> cells(tile.cells());
    std::ranges::transform(relief, cells.begin(), [&](double height) { return std::llround(height * scale); });
    return cells;
}

Position first_shipyard(Torus tile, int players) {
    const auto is_usual = [](int size) { return size >= 16 && size <= 40; };
    const auto nearer_the_middle = [](int size) { return static_cast<int>(8 + (size - 16) / 24.0 * 20); };
    if (!is_usual(tile.width) || !is_usual(tile.height)) return {tile.width / 2, tile.height / 2};
    return {nearer_the_middle(tile.width), players > 2 ? nearer_the_middle(tile.height) : tile.height / 2};
}

} // namespace

std::uint32_t map_seed_of(Seed match_seed) {
    return static_cast<std::uint32_t>(is_wide(match_seed) ? SeedFunction(match_seed, SeedUse::map)(0) : match_seed);
}

int default_side(std::uint32_t seed) { return 32 + 8 * static_cast<int>(std::mt19937(seed)() % 5); }

Start generate(std::uint32_t seed, Torus map, int players) {
    const Torus tile = tile_of(map, players);
    std::vector<Halite> pattern = noise(seed, tile);
    Start start{map, std::vector<Halite>(map.cells()), {first_shipyard(tile, players)}};
    pattern[tile.cell_number(start.shipyards[0])] = 0;

    const auto folded = [](int value, int size) {
        return value / size % 2 == 0 ? value % size : size - 1 - value % size;
    };
    for (int y = 0; y < map.height; ++y)
        for (int x = 0; x < map.width; ++x)
            start.cells[map.cell_number({x, y})] =
                pattern[tile.cell_number({folded(x, tile.width), folded(y, tile.height)})];

    Torus filled = tile;
    for (bool rightwards = true; std::ssize(start.shipyards) < players; rightwards = !rightwards) {
        (rightwards ? filled.width : filled.height) *= 2;
        for (const Position at : std::vector(start.shipyards))
            start.shipyards.push_back(rightwards ? Position{filled.width - 1 - at.x, at.y}
                                                 : Position{at.x, filled.height - 1 - at.y});
    }
    return start;
}

} // namespace worlds::halite
