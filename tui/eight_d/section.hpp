#pragma once

#include "tui/canvas/canvas.hpp"
#include "worlds/eight_d/world.hpp"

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

/// A cut through the world that holds the followed bot: some axes are free, the others are fixed at that bot.
/// A bot outside the cut casts a shadow on the cell that has its free coordinates.
class Section {
public:
    /// The first two of the free axes run across and down the screen.
    Section(const World& world, SeatId followed, std::span<const int> free_axes);

    /// The canvas is one cell, of any size.
    void draw_cell(Canvas canvas, Position position) const;

private:
    void draw_ground(Canvas canvas, Position position) const;
    void draw_bot(Canvas canvas, SeatId id, Position position) const;
    /// On top of a bot, they take its style.
    void draw_shadows(Canvas line, Position position, std::optional<Style> style) const;
    std::string_view arrow(Position from, Position to) const;

    const World* world_;
    SeatId followed_;
    int across_;
    int down_;
    bool lower_case_is_free_ = true; ///< The 27th team's letter is `a`.
    std::map<std::uint64_t, std::vector<SeatId>> shadows_;
    std::map<std::uint64_t, SeatId> fallen_;
};

} // namespace tui::eight_d
