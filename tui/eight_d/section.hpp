#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/eight_d/zone_panel.hpp"
#include "worlds/eight_d/situation.hpp"

#include <bitset>
#include <map>

namespace tui::eight_d {

using worlds::SeatId;
using worlds::eight_d::Bot;
using worlds::eight_d::Position;
using worlds::eight_d::World;

/// A cut through the world that holds the followed bot: some axes are free, the others are fixed at that bot.
/// A bot outside the cut casts a shadow on the cell that has its free coordinates.
class Section {
public:
    /// The first two of the free axes run across and down the screen.
    Section(const World& world, SeatId followed, std::span<const int> free_axes);

    std::bitset<8> fixed_axes() const { return fixed_axes_; }
    /// The canvas is one cell, of any size.
    void draw_cell(Canvas canvas, Position position) const;

private:
    void draw_content(Canvas canvas, Position position) const;
    void draw_ground(Canvas canvas, Position position) const;
    void draw_bot(Canvas canvas, SeatId id, Position position) const;
    /// From the bottom row up. Those that have no room are counted.
    void draw_shadows(Canvas canvas, Position position) const;
    std::string_view arrow(Position from, Position to) const;

    const World* world_;
    std::optional<ZoneOutlook> zone_;
    SeatId followed_;
    int across_;
    int down_;
    std::bitset<8> fixed_axes_ = 0xff;
    std::map<std::uint64_t, std::vector<SeatId>> shadows_;
    std::map<std::uint64_t, SeatId> fallen_;
};

} // namespace tui::eight_d
