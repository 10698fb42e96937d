#pragma once

#include "tui/eight_d/section.hpp"
#include "tui/layout.hpp"

#include <complex>

namespace tui::eight_d {

/// Who is near whom, and where the fighting is. Eight dimensions do not fit on a screen, so its map only keeps the
/// distances as well as it can; the steps on its lines and in its table are exact.
class Overview {
public:
    void draw(Canvas canvas, const World& world, SeatId followed, Layout& layout);

private:
    void arrange(const World& world, const std::vector<SeatId>& ids);
    void draw_map(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed,
                  Layout& layout) const;

    /// In steps. Each arrangement starts from the last, so that bots drift and do not jump.
    std::map<SeatId, std::complex<double>> places_;
    std::optional<worlds::Turn> arranged_for_;
};

} // namespace tui::eight_d
