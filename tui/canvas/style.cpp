#include "tui/canvas/style.hpp"

#include <array>

namespace tui {
namespace {

struct PlayerColours {
    std::uint8_t full;
    std::uint8_t muted;
    std::uint8_t dark;
    Hue hue;
};

// Red comes last, because it marks harm.
constexpr std::array<PlayerColours, 8> player_colours{{{45, 38, 24, Hue::cyan},
                                                       {214, 136, 94, Hue::yellow},
                                                       {213, 133, 96, Hue::magenta},
                                                       {83, 71, 22, Hue::green},
                                                       {111, 68, 60, Hue::blue},
                                                       {230, 144, 101, Hue::white},
                                                       {49, 36, 29, Hue::green},
                                                       {217, 131, 95, Hue::red}}};

const PlayerColours& colours_of(int player) { return player_colours[player % player_colours.size()]; }

} // namespace

Colour player_colour(int player) { return {colours_of(player).full, colours_of(player).hue}; }

Colour player_shade(int player) { return {colours_of(player).muted, colours_of(player).hue, true}; }

Colour player_trace(int player) { return {colours_of(player).dark, colours_of(player).hue, true}; }

} // namespace tui
