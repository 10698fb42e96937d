#pragma once

#include "tui/widgets/widgets.hpp"

namespace tui {

/// In a large window each panel has a frame. In a small one, headings and gaps set them apart.
class Frames {
public:
    Frames() = default;
    /// `body` is the window less its bars.
    explicit Frames(const Canvas& body) : shown_(body.width() >= 120 && body.height() >= 34) {}

    bool shown() const { return shown_; }
    /// The rows that a frame takes beyond its panel's.
    int rows() const { return shown_ ? 1 : 0; }
    /// The columns to leave between two panels.
    int gap() const { return shown_ ? 0 : 2; }
    Canvas within_margins(const Canvas& body) const {
        return shown_ ? body : body.part(1, 0, body.width() - 2, body.height());
    }
    /// Returns what is left for the panel, whose top row is for its heading.
    Canvas panel(const Canvas& canvas) const { return shown_ ? draw_frame(canvas) : canvas; }

private:
    bool shown_ = false;
};

} // namespace tui
