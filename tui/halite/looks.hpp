#pragma once

#include "tui/canvas/pixels.hpp"
#include "tui/view.hpp"
#include "worlds/halite/world.hpp"

/// The colours and signs that all pictures of the sea share.
namespace tui::halite {

using protocol::halite::Halite;
using protocol::halite::Position;
using protocol::halite::Torus;
using worlds::halite::Ship;
using worlds::halite::World;

/// From this cargo on, a ship looks laden.
constexpr Halite heavy_cargo = 500;

/// The scale is fixed, so that the sea darkens as it is mined.
Pixel heat(Halite amount);
Pixel ship_pixel(PlayerId owner, const Ship& ship);
/// It fades with age.
Pixel wreck_pixel(const World& world, const worlds::halite::Wreck& wreck);
/// The owner's letter for a shipyard, and a mark for a dropoff.
char32_t structure_sign(const World& world, Position at);

/// The scale of the heat map, in one row.
void draw_scale(Canvas line);
/// The scale and the signs, a row each.
void draw_legend(Canvas column, PlayerId player, bool ships_are_dots);
constexpr int legend_columns = 12;
constexpr int legend_rows = 16;

} // namespace tui::halite
