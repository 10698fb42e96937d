#include "tui/halite/looks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <ranges>

namespace tui::halite {
namespace {

struct Shade {
    Halite from;
    Colour colour;
    char32_t sign;
};

// Most cells are poor, so the steps are finest there. Blue and violet leave the bright hues to the players.
constexpr std::array<Shade, 9> shades{{{0, {16, Hue::blue}, ' '},
                                       {25, {234, Hue::blue}, ' '},
                                       {60, {17, Hue::blue}, '.'},
                                       {120, {18, Hue::blue}, '.'},
                                       {200, {19, Hue::blue}, ':'},
                                       {300, {20, Hue::blue}, ':'},
                                       {450, {63, Hue::white}, '+'},
                                       {650, {105, Hue::white}, '+'},
                                       {850, {147, Hue::white}, '#'}}};
constexpr int wreck_rank = shades.size();
constexpr int ship_rank = wreck_rank + 1;

void write_swatch(Canvas& line, const Shade& shade) {
    const bool rich = Pixels::in_colour(line.abilities());
    line.take_left(2).fill(rich ? U' ' : shade.sign, {shade.colour, rich ? shade.colour : colours::paper});
}

/// Shades that share a sign are one step on a plain terminal.
std::vector<Shade> steps_on(const Canvas& canvas) {
    std::vector<Shade> steps(shades.begin(), shades.end());
    if (!Pixels::in_colour(canvas.abilities()))
        steps.erase(std::ranges::unique(steps, {}, &Shade::sign).begin(), steps.end());
    return steps;
}

} // namespace

Pixel heat(Halite amount) {
    const auto* const shade = std::ranges::upper_bound(shades, amount, {}, &Shade::from) - 1;
    return {shade->colour, shade->sign, static_cast<int>(shade - shades.begin())};
}

Pixel ship_pixel(PlayerId owner, const Ship& ship) {
    return {ship.cargo >= heavy_cargo ? player_colour(owner) : player_shade(owner),
            static_cast<char32_t>(std::tolower(player_letter(owner))), ship_rank};
}

Pixel wreck_pixel(const World& world, const worlds::halite::Wreck& wreck) {
    constexpr std::array<std::uint8_t, World::wreck_lifetime> embers{196, 196, 196, 160, 160, 124, 124, 88, 88, 52};
    const Turn age = world.progress().turns_played - wreck.turn;
    return {{embers.at(age), Hue::red}, U'×', wreck_rank};
}

char32_t structure_sign(const World& world, Position at) {
    const PlayerId owner = world.structure_at(at);
    return world.players()[owner].shipyard == at ? static_cast<char32_t>(player_letter(owner)) : U'=';
}

void draw_scale(Canvas line) {
    line.write("halite 0 ", {colours::faint});
    for (const Shade& shade : steps_on(line)) write_swatch(line, shade);
    line.write(fmt::format(" {}+", shades.back().from), {colours::faint});
}

void draw_legend(Canvas column, PlayerId player, bool ships_are_dots) {
    const auto entry = [&](char32_t sign, Style style, std::string_view meaning) {
        Canvas line = column.take_top(1);
        line.take_left(2).put(1, 0, sign, style);
        line.write(" ").write(meaning, {colours::faint});
    };
    const char32_t ship = ship_pixel(player, {}).sign;
    entry(player_letter(player), solid(player_colour(player)), "shipyard");
    entry('=', solid(player_colour(player)), "dropoff");
    if (ships_are_dots) {
        entry(U'▄', {player_shade(player)}, "ship");
        entry(U'▄', {player_colour(player)}, "laden");
        entry(U'▄', {colours::bright}, "followed");
    } else {
        entry(ship, strong(player_colour(player)), "ship");
        entry(ship, solid(colours::bright), "followed");
    }
    entry(U'×', strong(colours::danger), "wreck");
    column.take_top(1);
    const std::vector<Shade> steps = steps_on(column);
    for (const Shade& shade : std::views::reverse(steps)) {
        Canvas line = column.take_top(1);
        write_swatch(line, shade);
        line.write(fmt::format(" {}+", shade.from), {colours::faint});
    }
}

} // namespace tui::halite
