// A parameter is a number of a bot that can be set from outside, as ARENA_PARAM_NAME in its environment. Any bot may
// read one. The bots that run inside the arena's binary also declare theirs, so that they can be listed and checked.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bots {

constexpr std::string_view param_variable_prefix = "ARENA_PARAM_";
constexpr std::size_t max_param_name_bytes = 64;

struct DeclaredParam {
    struct Range {
        double min = 0;
        double max = 0;
    };

    std::string name; ///< In lower case.
    bool whole = false;
    double fallback = 0;
    std::optional<Range> range; ///< Where it is worth tuning.
    std::string help;
};

/// The values that are given to a bot, as text, by their names in lower case.
class GivenParams {
public:
    static GivenParams from_environment();

    void set(std::string_view name, std::string text);
    /// Throws BadInput if the parameter is given, and is no number from `min` to `max`.
    std::optional<double> find(const std::string& name, double min, double max) const;

private:
    std::map<std::string, std::string> texts_;
};

/// ARENA_SEED, or 0 without it.
std::uint32_t seed_from_environment();
/// Letters, digits and underscores, as in the name of a shell's variable.
bool is_param_name(std::string_view name);
/// The shortest text that reads back as this number. It has no exponent, and no point if the number is whole.
std::string param_text(double value);

} // namespace bots
