#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/canvas/key.hpp"
#include "tui/controls.hpp"

namespace tui {

/// All that is on the screen, less the terminal.
class Page {
public:
    virtual ~Page() = default;

    virtual void draw(Canvas canvas) = 0;
    virtual void press(Key key) = 0;
    /// No key will ever come again.
    virtual void lose_keyboard() = 0;
    virtual const Controls& controls() const = 0;
};

} // namespace tui
