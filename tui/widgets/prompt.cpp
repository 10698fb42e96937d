#include "tui/widgets/prompt.hpp"

namespace tui {
namespace {

constexpr Key erase_line = 'U' - '@';

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

} // namespace

void Prompt::open(std::string_view question, std::string text) {
    question_ = question;
    text_ = std::move(text);
}

std::optional<std::string> Prompt::press(Key key) {
    switch (key) {
    case keys::enter: question_ = {}; return text_;
    case keys::escape: question_ = {}; break;
    case erase_line: text_.clear(); break;
    case '\b':
    case keys::backspace:
        while (text_.size() > 1 && continues_a_character(text_.back())) text_.pop_back();
        if (!text_.empty()) text_.pop_back();
        break;
    default:
        if ((key >= ' ' || key == keys::tab) && key < keys::left && text_.size() < max_bytes)
            text_ += static_cast<char>(key);
    }
    return std::nullopt;
}

void Prompt::draw(Canvas line, std::string_view hint) const {
    line.write(" ").write(question_, strong(colours::warning)).write(" ");
    if (line.measure(text_) + std::ssize(hint) < line.width()) line.write_right(hint, {colours::faint});
    // A long line shows its end.
    std::string_view shown = text_;
    shown.remove_prefix(shown.size() - std::min<std::size_t>(shown.size(), 4UL * line.width()));
    while (!shown.empty() && (continues_a_character(shown.front()) || line.measure(shown) >= line.width()))
        shown.remove_prefix(1);
    line.write(shown, strong()).write(" ", solid(colours::ink));
}

} // namespace tui
