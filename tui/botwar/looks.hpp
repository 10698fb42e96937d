#pragma once

#include "tui/canvas/pixels.hpp"
#include "worlds/botwar/world.hpp"

#include <functional>

/// How the things on a Botwar board look, at any scale.
namespace tui::botwar {

using worlds::botwar::Board;
using worlds::botwar::Bot;
using worlds::botwar::Decoration;
using worlds::botwar::Offset;
using worlds::botwar::Position;
using worlds::botwar::Tile;
using worlds::botwar::World;
namespace glyph = protocol::botwar::glyph;

namespace ranks {
enum : int { ground, tint, wall, plant, beast, mini, master };
} // namespace ranks

constexpr Pixel ground{{235, Hue::white, true}};
constexpr Pixel hidden{{16, Hue::white, true}, '?', ranks::tint};
constexpr Pixel blocked_move{{95, Hue::red, true}, '*', ranks::plant};
constexpr Pixel ended_mini_bot{{238, Hue::white, true}, '~', ranks::tint};

Pixel pixel_of(Tile tile);
/// For a point any distance away.
Position shifted(const Board& board, Position from, Offset way);
/// Calls `paint` for the cells of blasts, marks, lines, bonks and puffs, newest first, up to a bounded number.
void for_each_tint(const World& world, const std::function<void(Position, Pixel)>& paint);

} // namespace tui::botwar
