#pragma once

#include "worlds/metrics.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace worlds {

using SettingValue = Value;

/// The one declaration of a setting, which flags, files, help and results all read.
struct SettingSpec {
    enum class Type : std::uint8_t { boolean, integer, real, word, text };

    std::string name;
    Type type = Type::integer;
    SettingValue fallback;
    double min = 0;
    double max = 0;
    std::vector<std::string> words; ///< The choices of a word; for a number, what may stand in its place.
    std::string help;

    /// "2 to 255", "none, open or closed"
    std::string range() const;
};

std::string to_string(const SettingValue& value);

/// A value for each of a game's settings, always within its range.
class Settings {
public:
    struct Entry {
        const SettingSpec* spec = nullptr;
        SettingValue value;
        bool given = false; ///< By the user, as opposed to a default.
    };

    Settings() = default;
    explicit Settings(std::span<const SettingSpec> specs);

    /// From the user. Throws BadInput, naming the valid keys or values.
    void parse(std::string_view key, std::string_view text);
    /// From the user's TOML file. Throws BadInput with the file and line.
    void parse_toml(std::string_view text, const std::string& path);
    /// From a map file. Throws BadInput if the user asked for something else.
    void impose(std::string_view key, std::int64_t value, const std::string& path);
    /// The number in force, where a word such as `auto` stands for `derived`.
    std::int64_t settle(std::string_view key, std::int64_t derived);
    /// Takes away a setting that is not in force.
    void erase(std::string_view key);

    const SettingValue& operator[](std::string_view key) const { return entries_[index_of(key)].value; }
    std::int64_t integer(std::string_view key) const { return std::get<std::int64_t>((*this)[key]); }
    double real(std::string_view key) const { return std::get<double>((*this)[key]); }
    bool boolean(std::string_view key) const { return std::get<bool>((*this)[key]); }
    const std::string& word(std::string_view key) const { return std::get<std::string>((*this)[key]); }
    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::size_t index_of(std::string_view key) const;

    std::vector<Entry> entries_;
};

} // namespace worlds
