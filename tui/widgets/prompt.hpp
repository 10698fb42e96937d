#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/canvas/key.hpp"

namespace tui {

/// A line that is being typed.
class Prompt {
public:
    static constexpr std::size_t max_bytes = 4096;

    /// The `question` is a literal.
    void open(std::string_view question, std::string text = {});
    bool is_open() const { return !question_.empty(); }
    const std::string& text() const { return text_; }
    /// Enter closes it and gives the line; Escape only closes it.
    std::optional<std::string> press(Key key);
    void draw(Canvas line, std::string_view hint = "  enter accepts, esc cancels ") const;

private:
    std::string_view question_;
    std::string text_;
};

} // namespace tui
