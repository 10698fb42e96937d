#pragma once

namespace tui {

/// A byte, or one of `keys`.
using Key = int;

namespace keys {
enum : Key {
    tab = '\t',
    enter = '\n',
    escape = 27,
    backspace = 127,
    left = 256,
    right,
    up,
    down,
    back_tab,
    home,
    end,
    page_up,
    page_down,
    other,
    mouse, ///< No page is given this one, or the next two.
    paste_begins,
    paste_ends,
};
} // namespace keys

} // namespace tui
