#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace testing {

/// What a terminal of type `screen` would show. It knows no colours, and takes every character for one column.
class Emulator {
public:
    Emulator(int columns, int rows) { resize(columns, rows); }

    void resize(int columns, int rows);
    void feed(std::string_view bytes);
    std::string text() const;
    bool on_alternate_screen() const { return normal_.has_value(); }
    bool cursor_visible() const { return cursor_visible_; }

private:
    struct Page {
        std::vector<std::u32string> rows;
        int x = 0;
        int y = 0;
    };

    /// Each returns the bytes that it used: none if the sequence is not yet whole.
    std::size_t escape(std::string_view bytes);
    std::size_t character(std::string_view bytes);
    void command(char verb, std::string_view parameters);
    /// Moves the rows from `top` to the end of the scrolling region up, or down if `count` is negative.
    void scroll(int top, int count);
    void line_feed();

    int columns_ = 0;
    int region_top_ = 0;
    int region_bottom_ = 0;
    Page page_;
    std::optional<Page> normal_;
    bool cursor_visible_ = true;
    std::string pending_;
};

} // namespace testing
