#include "support/toml_file.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>

namespace support {
namespace {

// toml++ recurses once for each part of a dotted key, and searches all such parts and all [[names]] again and again.
constexpr int max_dots = 10'000;
constexpr std::size_t max_list_names = 1000;

/// Of the comment or the string at the start of `text`.
std::size_t length_of_free_text(std::string_view text) {
    const char quote = text[0];
    if (quote == '#') return text.find('\n');
    const std::string_view delimiter = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
    std::size_t at = delimiter.size();
    while (at < text.size() && !text.substr(at).starts_with(delimiter)) at += quote == '"' && text[at] == '\\' ? 2 : 1;
    return delimiter.size() == 1 ? at + 1 : text.find_first_not_of(quote, at);
}

void require_simple_keys(std::string_view text, const std::string& path) {
    int dots = 0;
    std::set<std::string_view> list_names;
    std::string_view from_name; // Empty outside a [[name]].
    char before = '\n';         // Blanks aside.
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const char sign = rest[0];
        if (sign == '.') ++dots;
        if (before == '\n' && rest.starts_with("[[")) from_name = rest;
        if (sign == ']' && !from_name.empty()) list_names.insert(from_name.substr(0, from_name.size() - rest.size()));
        if (sign == ']') from_name = {};
        if (dots > max_dots || list_names.size() > max_list_names)
            throw BadInput("{}:{}: a file may hold at most {}", path, std::ranges::count(text.substr(0, at), '\n') + 1,
                           dots > max_dots ? fmt::format("{} dots outside quotes and comments", max_dots)
                                           : fmt::format("{} different [[names]]", max_list_names));
        if (sign != ' ' && sign != '\t') before = sign;
        at += sign == '#' || sign == '"' || sign == '\'' ? std::min(length_of_free_text(rest), rest.size()) : 1;
    }
}

} // namespace

TomlFile::TomlFile(std::string_view text, std::string path) : path_(std::move(path)) {
    require_simple_keys(text, path_);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw BadInput("{}:{}:{}: {}", path_, error.source().begin.line, error.source().begin.column,
                       error.description());
    }
}

void TomlFile::refuse(const toml::node& where, std::string_view message) const {
    throw BadInput("{}:{}: {}", path_, where.source().begin.line, message);
}

TomlFile::Fields TomlFile::fields(const toml::node& table, std::string_view kind,
                                  const std::vector<std::string>& valid) const {
    if (!table.is_table()) refuse(table, "expected a table of keys and values");
    Fields found;
    for (const auto& [written, node] : *table.as_table()) {
        const std::string key = lower_case(written.str());
        if (std::ranges::find(valid, key) == valid.end()) refuse(node, unknown_name(kind, written.str(), valid));
        if (!found.emplace(key, &node).second) refuse(node, fmt::format("{} is given twice", key));
    }
    return found;
}

const toml::node& TomlFile::required(const toml::node& table, const Fields& fields, std::string_view key) const {
    const auto found = fields.find(key);
    if (found == fields.end()) refuse(table, fmt::format("'{}' is missing", key));
    return *found->second;
}

const toml::array& TomlFile::array(const toml::node& node, std::string_view what) const {
    if (!node.is_array()) refuse(node, fmt::format("{} must be a list", what));
    return *node.as_array();
}

const std::string& TomlFile::string(const toml::node& node, std::string_view what) const {
    if (!node.is_string()) refuse(node, fmt::format("{} must be text in quotes", what));
    return node.as_string()->get();
}

std::int64_t TomlFile::integer(const toml::node& node, std::string_view what, std::int64_t min,
                               std::int64_t max) const {
    const auto* number = node.as_integer();
    if (number != nullptr && number->get() >= min && number->get() <= max) return number->get();
    const std::string found = number != nullptr          ? fmt::format(", not {}", number->get())
                              : node.is_string()         ? ", written without quotes"
                              : node.is_floating_point() ? ", written without a decimal point"
                                                         : "";
    refuse(node, fmt::format("{} must be a whole number, {} to {}{}", what, min, max, found));
}

} // namespace support
