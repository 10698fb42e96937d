#include "tui/grid/looks.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace tui::grid {
namespace {

// Most cells are poor, so the steps are finest there. Blue and violet leave the bright hues to the players.
constexpr std::array<Shade, 9> heat_shades{{{0, {16, Hue::blue}, ' '},
                                            {25, {234, Hue::blue}, ' '},
                                            {60, {17, Hue::blue}, '.'},
                                            {120, {18, Hue::blue}, '.'},
                                            {200, {19, Hue::blue}, ':'},
                                            {300, {20, Hue::blue}, ':'},
                                            {450, {63, Hue::white}, '+'},
                                            {650, {105, Hue::white}, '+'},
                                            {850, {147, Hue::white}, '#'}}};

constexpr std::array<std::pair<std::string_view, Colour>, 5> named_colours{{{"wall", {241, Hue::white, true}},
                                                                            {"plant", {28, Hue::green}},
                                                                            {"poison", {100, Hue::yellow}},
                                                                            {"prey", {27, Hue::blue}},
                                                                            {"predator", {160, Hue::red}}}};

Colour colour_of(const Look& look, worlds::PlayerId player) {
    if (look.colour.empty()) return (look.shape == Shape::trail ? player_shade : player_colour)(std::max(player, 0));
    for (const auto& [name, colour] : named_colours)
        if (name == look.colour) return colour;
    std::uint32_t rgb = 0;
    std::from_chars(look.colour.data() + 1, look.colour.data() + look.colour.size(), rgb, 16);
    return colour_from_rgb(rgb);
}

} // namespace

Pixel pixel_of(const Look& look, worlds::PlayerId player) {
    const char letter = player_letter(std::max(player, 0));
    const auto drawn = [&](int sign, int rank) {
        return Pixel{colour_of(look, player), look.sign != 0 ? look.sign : static_cast<char32_t>(sign), rank};
    };
    switch (look.shape) {
    case Shape::none: return {ground.colour, look.sign != 0 ? look.sign : U' '};
    case Shape::block: return drawn('#', ranks::fill);
    case Shape::trail: return drawn(std::tolower(letter), ranks::trail);
    case Shape::tile: return drawn(letter, ranks::tile);
    case Shape::plus: return drawn('+', ranks::thing);
    case Shape::minus: return drawn('-', ranks::thing);
    case Shape::ring: return drawn('$', ranks::thing);
    case Shape::star: return drawn('!', ranks::thing);
    case Shape::unit: return drawn(std::tolower(letter), ranks::unit);
    case Shape::outpost: return drawn('=', ranks::landmark);
    default: return drawn(letter, ranks::landmark);
    }
}

Pixel pixel_of(Effect::Kind kind, worlds::PlayerId owner, double age) {
    constexpr std::array<std::uint8_t, 5> embers{196, 160, 124, 88, 52};
    switch (kind) {
    case Effect::Kind::blast:
        return age < 0.6 ? Pixel{player_trace(owner), '%', ranks::tint}
                         : Pixel{{237, Hue::white, true}, ':', ranks::tint};
    case Effect::Kind::collision:
        return {{embers.at(static_cast<std::size_t>(age * embers.size())), Hue::red}, U'×', ranks::alarm};
    case Effect::Kind::stun: return {{95, Hue::red, true}, '*', ranks::alarm};
    case Effect::Kind::puff: return {{238, Hue::white, true}, '~', ranks::tint};
    default: return {player_colour(owner), kind == Effect::Kind::mark ? U'=' : U'·', ranks::tint};
    }
}

std::span<const Shade> shades() { return heat_shades; }

Pixel heat(std::int64_t amount, std::int64_t full) {
    const std::int64_t share = 1000 * std::max<std::int64_t>(amount, 0) / std::max<std::int64_t>(full, 1);
    const auto* const shade = std::ranges::upper_bound(heat_shades, share, {}, &Shade::from) - 1;
    return {shade->colour, shade->sign, static_cast<int>(shade - heat_shades.begin())};
}

void draw_block(Canvas block, Pixel pixel) {
    const auto write = [&](Style style) {
        block.put((block.width() - 1) / 2, (block.height() - 1) / 2, pixel.sign, style);
    };
    if (!Pixels::in_colour(block.abilities())) {
        const bool small = pixel.rank < ranks::tint || pixel.rank == ranks::thing;
        block.fill(small ? U' ' : pixel.sign, {pixel.colour});
        if (small) write({.fg = pixel.colour, .bold = pixel.rank == ranks::thing});
        return;
    }
    block.fill(' ', {.bg = pixel.colour});
    if (pixel.rank == ranks::thing || pixel.rank == ranks::alarm) write(strong());
    if (pixel.rank == ranks::tile || (pixel.rank == ranks::fill && pixel.sign != '#')) write(solid(pixel.colour));
}

} // namespace tui::grid
