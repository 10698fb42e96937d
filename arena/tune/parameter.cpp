#include "arena/tune/parameter.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace arena::tune {
namespace {

using bots::param_text;
using support::BadInput;
using support::excerpt;

/// Whole numbers up to here are exact, with room for the halves between them.
constexpr double largest_value = 1e15;
/// In a narrower range, rounding errors would be as large as the steps.
constexpr double least_relative_range = 1e-9;

constexpr std::string_view held_suffix = ":held";

} // namespace

double number_from(std::string_view text, std::string_view what) {
    const std::optional<double> value = support::parse_number<double>(support::trim(text));
    if (!value || !(std::abs(*value) <= largest_value))
        throw BadInput("the {} must be a number such as 20 or 0.5, within 1e15 of 0, not '{}'", what, excerpt(text));
    return *value;
}

Parameter checked(Parameter parameter) {
    auto& [name, whole, start, min, max, held, declared_name] = parameter;
    if (!bots::is_param_name(parameter.variable()) || name.find_first_of("={}") != std::string::npos ||
        support::printable(name) != name)
        throw BadInput("'{}' cannot name a parameter: use 1 to {} printable characters other than =, {{ and }}",
                       excerpt(name), bots::max_param_name_bytes);
    if (min > max) throw BadInput("the min of {}, {}, must not be above its max, {}", name, min, max);
    held = held || min == max;
    if (start < min || start > max)
        throw BadInput("the start of {}, {}, is outside its range, {} to {}", name, start, min, max);
    if (max - min < std::max({std::abs(min), std::abs(max), 1 / largest_value}) * least_relative_range && !whole &&
        !held)
        throw BadInput("the range of {} is too narrow to tune", name);
    for (const double value : {start, min, max})
        if (whole && value != std::round(value)) throw BadInput("{} is an int, and {} is not whole", name, value);
    return parameter;
}

std::string Parameter::variable() const {
    if (!declared_name.empty()) return declared_name;
    std::string safe = name.find_first_of("0123456789") == 0 ? "_" : "";
    for (const char32_t letter : support::decode_utf8(name))
        safe += letter < 0x80 && std::isalnum(static_cast<int>(letter)) != 0 ? static_cast<char>(letter) : '_';
    return safe;
}

std::string Parameter::text() const {
    const auto spelled = [&](double value) {
        return param_text(value) + (!whole && value == std::round(value) ? ".0" : "");
    };
    return fmt::format("{}={}:{}:{}{}", name, spelled(start), spelled(min), spelled(max), held ? held_suffix : "");
}

Values starts_of(const Parameters& parameters) {
    Values values(parameters.size());
    std::ranges::transform(parameters, values.begin(), &Parameter::start);
    return values;
}

Parameter parse_parameter(std::string_view flag) try {
    std::string_view rest = flag;
    const std::string_view name = support::trim(support::take_until(rest, '='));
    const bool held = rest.ends_with(held_suffix);
    if (held) rest.remove_suffix(held_suffix.size());
    const std::vector<std::string_view> numbers = support::split(rest, ':');
    if (numbers.size() != 3) throw BadInput("write NAME=START:MIN:MAX, such as greed=0.5:0:1");
    return checked({std::string(name), rest.find_first_of(".eE") == std::string_view::npos,
                    number_from(numbers[0], "start"), number_from(numbers[1], "min"), number_from(numbers[2], "max"),
                    held});
} catch (const BadInput& error) {
    throw BadInput("--param {}: {}", excerpt(flag), error.what());
}

Parameter from_declared(const bots::DeclaredParam& declared, double start) {
    if (!declared.range)
        throw BadInput("{0} has no min and max. Write --param {0}={1}:MIN:MAX", declared.name, param_text(start));
    return checked({declared.name, declared.whole, start, declared.range->min, declared.range->max});
}

void check_together(const Parameters& parameters) {
    if (parameters.size() > max_parameters) throw BadInput("at most {} parameters can be tuned", max_parameters);
    std::map<std::string, std::string_view> names;
    for (const Parameter& parameter : parameters) {
        const auto [earlier, is_new] = names.emplace(parameter.variable(), parameter.name);
        if (is_new) continue;
        if (earlier->second == parameter.name) throw BadInput("the parameter {} is given twice", parameter.name);
        throw BadInput("{} and {} would both reach the bot as {}{}. Rename one", earlier->second, parameter.name,
                       bots::param_variable_prefix, earlier->first);
    }
}

} // namespace arena::tune
