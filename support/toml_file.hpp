#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// In quotes, as a value in a TOML file.
std::string toml_string(std::string_view text);

/// A user's TOML file. Every complaint is a BadInput that names the file and the line.
class TomlFile {
public:
    using Fields = std::map<std::string, const toml::node*, std::less<>>;

    TomlFile(std::string_view text, std::string path);

    const toml::table& root() const { return root_; }
    [[noreturn]] void refuse(const toml::node& where, std::string_view message) const;

    /// The entries of a table by lower-case key. Keys that are not `valid` are refused as an unknown `kind`.
    Fields fields(const toml::node& table, std::string_view kind, const std::vector<std::string>& valid) const;
    const toml::node& required(const toml::node& table, const Fields& fields, std::string_view key) const;
    const toml::array& array(const toml::node& node, std::string_view what) const;
    const std::string& string(const toml::node& node, std::string_view what) const;
    std::int64_t integer(const toml::node& node, std::string_view what, std::int64_t min, std::int64_t max) const;

private:
    std::string path_;
    toml::table root_;
};

} // namespace support
