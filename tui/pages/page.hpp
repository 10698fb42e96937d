// Whole screens. A `Dashboard` lays a game's `View` out among the shared panels, and a `HumanPage` does the same for
// the `HumanView` of a person who plays. Hand either to a `Display`. A test instead calls `press`, and then `draw` on a
// `Screenful`.

#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/canvas/key.hpp"
#include "tui/controls.hpp"

namespace tui {

struct Mouse {
    enum class Action : std::uint8_t { click, wheel_up, wheel_down };

    Action action = Action::click;
    Point at;
};

/// All that is on the screen, less the terminal.
class Page {
public:
    virtual ~Page() = default;

    virtual void draw(Canvas canvas) = 0;
    virtual void press(Key key) = 0;
    /// Pasted text is dropped unless the page takes it, since its letters would count as commands.
    virtual bool takes_pasted(Key /*key*/) const { return false; }
    /// A page that takes the mouse keeps the terminal from selecting text, unless Shift is held.
    virtual bool takes_mouse() const { return false; }
    /// At a place of the last picture.
    virtual void point(Mouse /*mouse*/) {}
    /// No key will ever come again.
    virtual void lose_keyboard() = 0;
    virtual const Controls& controls() const = 0;
};

} // namespace tui
