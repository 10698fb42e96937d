#include "protocol/toml_file.hpp"

#include "protocol/bad_input.hpp"
#include "protocol/text.hpp"

#include <algorithm>

namespace protocol {
namespace {

// toml++ recurses once for each part of a dotted key, and would overflow the stack.
constexpr std::ptrdiff_t max_dots_in_a_line = 1000;

} // namespace

TomlFile::TomlFile(std::string_view text, std::string path) : path_(std::move(path)) {
    std::string_view rest = text;
    for (int line = 1; !rest.empty(); ++line)
        if (std::ranges::count(take_until(rest, '\n'), '.') > max_dots_in_a_line)
            throw BadInput("{}:{}: a line may hold at most {} dots", path_, line, max_dots_in_a_line);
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

} // namespace protocol
