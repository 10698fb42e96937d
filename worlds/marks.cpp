#include "worlds/marks.hpp"

#include "support/text.hpp"

namespace worlds {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 13> named_colours{{{"red", 0xff0000},
                                                                                    {"orange", 0xff8700},
                                                                                    {"yellow", 0xffff00},
                                                                                    {"green", 0x00d700},
                                                                                    {"cyan", 0x00ffff},
                                                                                    {"blue", 0x0087ff},
                                                                                    {"purple", 0xaf5fff},
                                                                                    {"magenta", 0xff00ff},
                                                                                    {"pink", 0xffafd7},
                                                                                    {"white", 0xffffff},
                                                                                    {"grey", 0x878787},
                                                                                    {"gray", 0x878787},
                                                                                    {"black", 0x000000}}};

std::optional<std::uint32_t> colour_of(std::string_view word) {
    for (const auto& [name, rgb] : named_colours)
        if (support::equal_ignoring_case(word, name)) return rgb;
    if (!word.starts_with('#') || (word.size() != 4 && word.size() != 7)) return std::nullopt;
    std::string digits;
    for (const char digit : word.substr(1)) digits.append(word.size() == 4 ? 2 : 1, digit);
    std::uint32_t rgb = 0;
    const char* const end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, rgb, 16).ptr == end ? std::optional(rgb) : std::nullopt;
}

} // namespace

std::string_view take_word(std::string_view& words) {
    words = support::trim(words);
    const std::string_view word = words.substr(0, words.find_first_of(" \t"));
    words = support::trim(words.substr(word.size()));
    return word;
}

std::optional<Coordinates> World::take_cell(SeatId /*seat*/, std::string_view& words) const {
    constexpr int farthest = 1'000'000'000; // So that a game can add a position to it.
    const std::optional<int> x = support::parse_number<int>(take_word(words));
    const std::optional<int> y = support::parse_number<int>(take_word(words));
    const auto usable = [](std::optional<int> number) { return number && *number >= -farthest && *number <= farthest; };
    return usable(x) && usable(y) ? std::optional(Coordinates::of(*x, *y)) : std::nullopt;
}

std::optional<std::string_view> words_of_mark(std::string_view line) {
    constexpr std::string_view tag = "[MARK]";
    line = support::trim(line);
    if (!support::equal_ignoring_case(line.substr(0, tag.size()), tag)) return std::nullopt;
    return line.substr(tag.size());
}

std::optional<BoardMark> read_mark(const World& world, SeatId seat, std::string_view words) {
    const std::optional<Coordinates> cell = world.take_cell(seat, words);
    if (!cell) return std::nullopt;
    std::string_view after_colour = words;
    const std::optional<std::uint32_t> rgb = colour_of(take_word(after_colour));
    std::u32string text = support::decode_utf8((rgb ? after_colour : words).substr(0, BoardMark::max_text_bytes + 3));
    while (support::encode_utf8(text).size() > BoardMark::max_text_bytes) text.pop_back();
    return BoardMark{*cell, rgb, support::encode_utf8(text)};
}

} // namespace worlds
