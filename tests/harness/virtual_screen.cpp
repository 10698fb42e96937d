#include "tests/harness/virtual_screen.hpp"

#include "support/text.hpp"

#include <vterm.h>

namespace testing {

VirtualScreen::VirtualScreen(int columns, int rows) : terminal_(vterm_new(rows, columns), vterm_free) {
    static constexpr VTermScreenCallbacks callbacks{
        .settermprop = [](VTermProp property, VTermValue* value, void* user) {
            auto* const self = static_cast<VirtualScreen*>(user);
            if (property == VTERM_PROP_ALTSCREEN) self->alternate_ = value->boolean != 0;
            if (property == VTERM_PROP_CURSORVISIBLE) self->cursor_visible_ = value->boolean != 0;
            return 1;
        }};
    vterm_set_utf8(terminal_.get(), 1);
    VTermScreen* const screen = vterm_obtain_screen(terminal_.get());
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, this);
    vterm_screen_reset(screen, 1);
}

void VirtualScreen::resize(int columns, int rows) { vterm_set_size(terminal_.get(), rows, columns); }

void VirtualScreen::feed(std::string_view bytes) { vterm_input_write(terminal_.get(), bytes.data(), bytes.size()); }

std::string VirtualScreen::text() const {
    int rows = 0;
    int columns = 0;
    vterm_get_size(terminal_.get(), &rows, &columns);
    std::u32string text;
    for (int row = 0; row < rows; ++row, text += '\n') {
        VTermScreenCell cell{};
        for (int column = 0; column < columns; column += cell.width) {
            vterm_screen_get_cell(vterm_obtain_screen(terminal_.get()), {row, column}, &cell);
            text += cell.chars[0] == 0 ? U' ' : static_cast<char32_t>(cell.chars[0]);
        }
    }
    return support::encode_utf8(text);
}

} // namespace testing
