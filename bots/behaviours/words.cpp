#include "bots/behaviours/words.hpp"

#include "bots/behaviours/limits.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace bots::behaviours {
namespace {

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; }
bool is_in_number(char c) { return is_digit(c) || c == '.'; }
bool is_in_comparison(char c) { return std::string_view("<>=!").find(c) != std::string_view::npos; }
bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) > 127; }
int change_of_depth(std::string_view word) { return word == "(" ? 1 : word == ")" ? -1 : 0; }

std::size_t length_of_first_word(std::string_view text) {
    const auto run = [&](bool (*belongs)(char)) -> std::size_t {
        return std::ranges::find_if_not(text, belongs) - text.begin();
    };
    if (text[0] == '$')
        return std::find_if_not(text.begin() + 1, text.end(), [](char c) { return is_in_name(c) && c != '-'; }) -
               text.begin();
    if (is_letter(text[0]) || is_beyond_ascii(text[0]))
        return run([](char c) { return is_in_name(c) || is_beyond_ascii(c); });
    return std::max({std::size_t{1}, run(is_in_number), run(is_in_comparison)});
}

} // namespace

std::optional<int> find_name(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

void check_name(const Phrase& where, std::string_view name) {
    if (name.empty() || name.size() > limits::name_bytes || !is_letter(name[0]) ||
        !std::ranges::all_of(name, is_in_name))
        where.refuse(fmt::format("'{}' cannot be a name: start with a letter, and use at most {} of a-z, 0-9, _ and -",
                                 support::excerpt(name), limits::name_bytes));
}

Words::Words(const Phrase& phrase) : phrase_(phrase) {
    if (phrase.text.size() > limits::phrase_bytes)
        phrase.refuse(fmt::format("a condition or action may be at most {} bytes long", limits::phrase_bytes));
    for (std::string_view rest = phrase.text; !rest.empty();) {
        const std::string_view word = rest.substr(0, length_of_first_word(rest));
        if (word.find_first_of(" \t\r\n") != 0) words_.push_back(word);
        rest.remove_prefix(word.size());
    }
    check_brackets();
}

void Words::check_brackets() const {
    int depth = 0;
    for (const std::string_view word : words_) {
        if (word.find_first_of("[]{}") == 0) refuse("only round brackets group: write ( and )");
        depth += change_of_depth(word);
        if (depth < 0) refuse("a ')' has no '(' before it");
        if (depth > limits::bracket_depth)
            refuse(fmt::format("brackets may be nested at most {} deep", limits::bracket_depth));
    }
    if (depth > 0) refuse("a '(' has no ')' after it");
}

std::string_view Words::peek_past_brackets() const {
    std::size_t at = next_ + 1;
    for (int depth = 1; depth > 0; ++at) depth += change_of_depth(words_[at]);
    return at < words_.size() ? words_[at] : std::string_view();
}

bool Words::accept(std::string_view word) {
    if (peek() != word) return false;
    ++next_;
    return true;
}

void Words::expect(std::string_view word) {
    if (!accept(word)) refuse_next(fmt::format("'{}'", word));
}

std::string_view Words::take(std::string_view what) {
    if (at_end()) refuse_next(what);
    return words_[next_++];
}

int Words::take_one_of(const Names& names, std::string_view kind) {
    const std::string_view word = take(fmt::format("one of {}", fmt::join(names, ", ")));
    const std::optional<int> found = find_name(names, word);
    if (!found) refuse(support::unknown_name(kind, word, names));
    return *found;
}

std::string Words::taken(const Params& params) const {
    Names shown;
    for (const std::string_view word : std::span(words_).first(next_))
        shown.push_back(word.starts_with('$') ? param_text(params.value_of(word, phrase_)) : std::string(word));
    return fmt::to_string(fmt::join(shown, " "));
}

void Words::refuse(std::string_view message) const {
    phrase_.refuse(fmt::format("in \"{}\": {}", support::printable(phrase_.text), message));
}

void Words::refuse_next(std::string_view expected) const {
    refuse(at_end() ? fmt::format("expected {} at the end", expected)
                    : fmt::format("expected {}, not '{}'", expected, support::printable(peek())));
}

} // namespace bots::behaviours
