#include "bots/params.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

namespace bots {

GivenParams GivenParams::from_environment() {
    GivenParams given;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        std::string_view rest = *entry;
        if (!rest.starts_with(param_variable_prefix)) continue;
        const std::string_view name = support::take_until(rest, '=').substr(param_variable_prefix.size());
        given.set(name, std::string(rest));
    }
    return given;
}

void GivenParams::set(std::string_view name, std::string text) { texts_[support::lower_case(name)] = std::move(text); }

std::optional<double> GivenParams::find(const std::string& name, double min, double max) const {
    const auto given = texts_.find(name);
    if (given == texts_.end()) return std::nullopt;
    const std::optional<double> value = support::parse_number<double>(given->second);
    if (!value || !(*value >= min && *value <= max))
        throw support::BadInput("{}{} must be a number, {} to {}, not '{}'", param_variable_prefix, name,
                                param_text(min), param_text(max), support::excerpt(given->second));
    return value;
}

std::uint32_t seed_from_environment() {
    const char* const seed = std::getenv("ARENA_SEED");
    return support::parse_number<std::uint32_t>(seed != nullptr ? seed : "").value_or(0);
}

bool is_param_name(std::string_view name) {
    const auto belongs = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    return !name.empty() && name.size() <= max_param_name_bytes && std::ranges::all_of(name, belongs) &&
           name.find_first_of("0123456789") != 0;
}

std::string param_text(double value) {
    std::array<char, 400> text; // The longest double has 327 characters.
    return {text.begin(), std::to_chars(text.begin(), text.end(), value + 0.0, std::chars_format::fixed).ptr};
}

} // namespace bots
