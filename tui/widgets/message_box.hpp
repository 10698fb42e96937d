#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/canvas/key.hpp"

#include <string>
#include <string_view>

namespace tui {

/// A text in a box over a page. Nothing of it is cut off: it is wrapped, and scrolls.
class MessageBox {
public:
    /// `choices` says on the box's lower edge which keys close it.
    MessageBox(std::string_view title, std::string_view text, Colour colour = colours::danger,
               std::string_view choices = "any key closes")
        : title_(title), text_(text), choices_(choices), colour_(colour) {}

    const std::string& title() const { return title_; }
    /// Returns whether the key was one that scrolls.
    bool scroll(Key key);
    void draw(Canvas canvas);
    /// Whether its last row has been on the screen.
    bool is_read() const { return is_read_; }

private:
    std::string title_;
    std::string text_;
    std::string choices_;
    Colour colour_;
    int first_row_ = 0;
    int shown_rows_ = 0;
    bool is_read_ = false;
};

} // namespace tui
