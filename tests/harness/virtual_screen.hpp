#pragma once

#include <memory>
#include <string>
#include <string_view>

struct VTerm;

namespace testing {

/// What a terminal shows after some bytes, according to libvterm.
class VirtualScreen {
public:
    VirtualScreen(int columns, int rows);
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;

    void resize(int columns, int rows);
    void feed(std::string_view bytes);
    /// Every row at its full width, with a line feed.
    std::string text() const;
    bool on_alternate_screen() const { return alternate_; }
    bool cursor_visible() const { return cursor_visible_; }

private:
    bool alternate_ = false;
    bool cursor_visible_ = true;
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
};

} // namespace testing
