#include "arena/entrant/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace arena {
namespace {

bool is_in_name(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c == '.' || c >= 0x80; }

/// The length of the comment or quoted text that `text` begins with, or 0.
std::size_t length_of_no_code(std::string_view text) {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] :
         {Marks{"//", "\n"}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}}) {
        if (!text.starts_with(open)) continue;
        std::size_t at = open.size();
        while (at < text.size() && !text.substr(at).starts_with(close)) at += text[at] == '\\' && open == close ? 2 : 1;
        return std::min(at + close.size(), text.size());
    }
    return 0;
}

} // namespace

JavaNames names_in_java(std::string_view source) {
    JavaNames names;
    std::string package;
    std::string_view before;
    std::string_view outer_class;
    bool is_public = false;
    int depth = 0;
    while (!source.empty()) {
        const std::size_t skipped = length_of_no_code(source);
        const std::string_view word(source.begin(), std::ranges::find_if_not(source, is_in_name));
        if (skipped > 0 || word.empty()) {
            depth += source[0] == '{' ? 1 : source[0] == '}' ? -1 : 0;
            source.remove_prefix(std::max<std::size_t>(skipped, 1));
            continue;
        }
        source.remove_prefix(word.size());
        if (depth == 0 && before == "package") package = std::string(word) + '.';
        if (depth == 0 && word == "public") is_public = true;
        if (depth == 0 && (before == "class" || before == "enum" || before == "interface" || before == "record")) {
            outer_class = word;
            if (std::exchange(is_public, false)) names.public_class = word;
        }
        const bool preferred = names.main_class.empty() || outer_class == names.public_class;
        if (depth == 1 && before == "void" && word == "main" && preferred)
            names.main_class = package + std::string(outer_class);
        before = word;
    }
    return names;
}

} // namespace arena
