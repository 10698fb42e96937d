#pragma once

#include "tui/eight_d/section.hpp"
#include "tui/layout.hpp"
#include "worlds/eight_d/overview.hpp"

namespace tui::eight_d {

/// Who is near whom, and where the fighting is. Eight dimensions do not fit on a screen, so its map only keeps the
/// distances as well as it can; the steps on its lines and in its table are exact.
class Overview {
public:
    void draw(Canvas canvas, const World& world, SeatId followed, Layout& layout);

private:
    void draw_map(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed,
                  Layout& layout) const;

    worlds::eight_d::Overview map_;
};

} // namespace tui::eight_d
