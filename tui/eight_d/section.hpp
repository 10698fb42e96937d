#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/eight_d/zone_panel.hpp"

#include <map>

namespace tui::eight_d {

using worlds::SeatId;
using worlds::eight_d::Bot;
using worlds::eight_d::Position;
using worlds::eight_d::World;

/// "B5": the team's letter and the bot's id.
std::string tag_of(const World& world, SeatId id);
/// Whether the blow fell in the turn that was played last.
bool is_fresh(const World& world, const std::optional<worlds::eight_d::Blow>& blow);
/// Whether a blow or the burning took the bot's last health in the turn that was played last.
bool has_just_died(const World& world, const Bot& bot);
/// Of the place of a living bot. A dead one counts as burning if it died of that.
Safety safety_of(const World& world, const Bot& bot);

/// The living bot of another team that is fewest steps away.
std::optional<SeatId> nearest_enemy(const World& world, SeatId id);

/// A bot that has died is shown for so many turns.
constexpr worlds::Turn turns_of_mourning = 3;

/// A cut through the world that holds the followed bot: some axes are free, the others are fixed at that bot.
/// A bot outside the cut casts a shadow on the cell that has its free coordinates.
class Section {
public:
    /// The first two of the free axes run across and down the screen.
    Section(const World& world, SeatId followed, std::span<const int> free_axes);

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
    std::map<std::uint64_t, std::vector<SeatId>> shadows_;
    std::map<std::uint64_t, SeatId> fallen_;
};

} // namespace tui::eight_d
