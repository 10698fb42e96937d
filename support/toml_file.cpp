#include "support/toml_file.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace support {
namespace {

/// toml++ recurses once for each part of a dotted key, and searches all such parts and all [[names]] again and again.
void require_bounded_keys(std::string_view text, const std::string& path) {
    constexpr std::ptrdiff_t max_dots = 10'000;
    constexpr std::size_t max_list_names = 1000;
    if (std::ranges::count(text, '.') > max_dots) throw BadInput("{}: a file may hold at most {} dots", path, max_dots);
    std::set<std::string_view> list_names;
    for (const std::string_view line : split(text, '\n'))
        if (trim(line).starts_with("[[")) list_names.insert(line.substr(0, line.rfind("]]")));
    if (list_names.size() > max_list_names)
        throw BadInput("{}: a file may hold at most {} different [[names]]", path, max_list_names);
}

} // namespace

std::string toml_string(std::string_view text) {
    std::ostringstream written;
    written << toml::toml_formatter(toml::value(valid_utf8(text)), toml::format_flags::allow_unicode_strings);
    return written.str();
}

TomlFile::TomlFile(std::string_view text, std::string path) : path_(std::move(path)) {
    require_bounded_keys(text, path_);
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
