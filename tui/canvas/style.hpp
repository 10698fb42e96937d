#pragma once

#include "worlds/event.hpp"

#include <cstdint>
#include <optional>

namespace tui {

/// The eight colours of a plain terminal, in ANSI order.
enum class Hue : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };

/// One colour, as each kind of terminal shows it.
struct Colour {
    std::uint8_t xterm = 0; ///< With 256 colours.
    Hue hue = Hue::black;   ///< With 8.
    bool dim = false;       ///< With 8 or none, text of this colour is dimmed.
    bool operator==(const Colour&) const = default;
};

// The display paints its own background, so that it reads the same in a light terminal and a dark one.
namespace colours {
constexpr Colour paper{233, Hue::black};
constexpr Colour raised{236, Hue::black};
constexpr Colour rule{239, Hue::white, true};
constexpr Colour faint{245, Hue::white, true};
constexpr Colour ink{252, Hue::white};
constexpr Colour bright{231, Hue::white};
constexpr Colour danger{203, Hue::red};
constexpr Colour warning{221, Hue::yellow};
constexpr Colour good{120, Hue::green};
} // namespace colours

struct Style {
    Colour fg = colours::ink;
    std::optional<Colour> bg; ///< None: what is there already.
    bool bold = false;
    bool reverse = false;
    bool operator==(const Style&) const = default;
};

constexpr Style strong(Colour colour = colours::bright) { return {.fg = colour, .bold = true}; }
/// Dark text on a block of the colour. It is reverse video, so it stands out with no colours too.
constexpr Style solid(Colour colour) { return {.fg = colour, .bg = colours::paper, .bold = true, .reverse = true}; }

Colour player_colour(int player);
/// The same colour, muted.
Colour player_shade(int player);
/// Darker still, for what has not happened yet.
Colour player_trace(int player);
using worlds::player_letter;

} // namespace tui
