#include "worlds/settings.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/toml_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace worlds {
namespace {

using support::BadInput;
using Type = SettingSpec::Type;

template <typename Number>
std::optional<SettingValue> parse_in_range(const SettingSpec& spec, std::string_view text) {
    const auto number = support::parse_number<Number>(text);
    if (number && static_cast<double>(*number) >= spec.min && static_cast<double>(*number) <= spec.max) return *number;
    return std::nullopt;
}

std::optional<SettingValue> parse_value(const SettingSpec& spec, const std::string& text) {
    if (std::ranges::find(spec.words, text) != spec.words.end()) return text;
    if (spec.type == Type::integer) return parse_in_range<std::int64_t>(spec, text);
    if (spec.type == Type::real) return parse_in_range<double>(spec, text);
    if (spec.type == Type::boolean && (text == "true" || text == "false")) return text == "true";
    return std::nullopt;
}

std::string text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return fmt::to_string(integer->get());
    if (const auto* real = node.as_floating_point()) return fmt::to_string(real->get());
    if (const auto* boolean = node.as_boolean()) return fmt::to_string(boolean->get());
    return node.is_array() ? "[...]" : node.is_table() ? "{...}" : "a date";
}

} // namespace

std::string SettingSpec::range() const {
    if (type == Type::boolean) return "true or false";
    if (type == Type::text) return "any text";
    std::vector<std::string> choices = words;
    // Fifteen digits, so that the bound of a setting that names none reads 1e+15.
    if (type != Type::word) choices.insert(choices.begin(), fmt::format("{:.15g} to {:.15g}", min, max));
    if (choices.size() == 1) return choices.front();
    return fmt::format("{} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "), choices.back());
}

std::string to_string(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::to_string(held); }, value);
}

Settings::Settings(std::span<const SettingSpec> specs) {
    for (const SettingSpec& spec : specs) entries_.push_back({&spec, spec.fallback});
}

std::size_t Settings::index_of(std::string_view key) const {
    std::vector<std::string> names;
    for (const Entry& entry : entries_) {
        if (support::equal_ignoring_case(entry.spec->name, key)) return names.size();
        names.push_back(entry.spec->name);
    }
    throw BadInput("{}", support::unknown_name("setting", key, names));
}

void Settings::parse(std::string_view key, std::string_view text) {
    Entry& entry = entries_[index_of(support::trim(key))];
    const SettingSpec& spec = *entry.spec;
    const auto value = spec.type == Type::text ? std::optional<SettingValue>(support::valid_utf8(text))
                                               : parse_value(spec, support::lower_case(support::trim(text)));
    if (!value) {
        const std::string_view kind = spec.type == Type::integer ? "a whole number, "
                                      : spec.type == Type::real  ? "a number, "
                                                                 : "";
        throw BadInput("{} must be {}{}, not '{}'", spec.name, kind, spec.range(), support::excerpt(text));
    }
    entry.value = *value;
    entry.given = true;
}

void Settings::parse_toml(std::string_view text, const std::string& path) {
    const support::TomlFile file(text, path);
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const Entry& entry : entries_) names.push_back(support::lower_case(entry.spec->name));
    for (const auto& [key, node] : file.fields(file.root(), "setting", names)) {
        try {
            parse(key, text_of(*node));
        } catch (const BadInput& error) {
            file.refuse(*node, error.what());
        }
    }
}

void Settings::impose(std::string_view key, std::int64_t value, const std::string& path) {
    Entry& entry = entries_[index_of(key)];
    if (entry.given && std::holds_alternative<std::int64_t>(entry.value) && entry.value != SettingValue{value})
        throw BadInput("{}: the map has {} {}, but the settings say {}; leave the setting out", path, key, value,
                       to_string(entry.value));
    entry.value = value;
}

std::int64_t Settings::settle(std::string_view key, std::int64_t derived) {
    SettingValue& value = entries_[index_of(key)].value;
    if (std::holds_alternative<std::string>(value)) value = derived;
    return std::get<std::int64_t>(value);
}

void Settings::erase(std::string_view key) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index_of(key)));
}

} // namespace worlds
