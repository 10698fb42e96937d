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
using Fields = std::vector<std::string_view>;

/// Whole numbers up to here are exact, with room for the halves between them.
constexpr double largest_value = 1e15;
/// In a narrower range, rounding errors would be as large as the steps.
constexpr double least_relative_range = 1e-9;

double number_from(std::string_view text, std::string_view what) {
    const std::optional<double> value = support::parse_number<double>(support::trim(text));
    if (!value || !(std::abs(*value) <= largest_value))
        throw BadInput("the {} must be a number such as 20 or 0.5, within 1e15 of 0, not '{}'", what, excerpt(text));
    return *value;
}

Parameter checked(Parameter parameter) {
    const auto& [name, whole, start, min, max] = parameter;
    if (!bots::is_param_name(name))
        throw BadInput("'{}' cannot name a parameter: use at most {} letters, digits and _, and no digit first",
                       excerpt(name), bots::max_param_name_bytes);
    if (min >= max) throw BadInput("the min of {}, {}, must be below its max, {}", name, min, max);
    if (start < min || start > max)
        throw BadInput("the start of {}, {}, is outside its range, {} to {}", name, start, min, max);
    if (max - min < std::max({std::abs(min), std::abs(max), 1 / largest_value}) * least_relative_range && !whole)
        throw BadInput("the range of {} is too narrow to tune", name);
    for (const double value : {start, min, max})
        if (whole && value != std::round(value)) throw BadInput("{} is an int, and {} is not whole", name, value);
    return parameter;
}

/// As a spreadsheet may have saved them: between semicolons or tabs, in quotes, and with empty ones at the end.
Fields fields_of(std::string_view line) {
    line = line.substr(0, line.find('#'));
    const auto has = [&](char sign) { return line.find(sign) != std::string_view::npos; };
    Fields fields = support::split(line, has(';') ? ';' : has(',') ? ',' : '\t');
    for (std::string_view& field : fields) {
        field = support::trim(field);
        if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"'))
            field = support::trim(field.substr(1, field.size() - 2));
    }
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    return fields;
}

/// Only headings in the expected order are passed over, since any others would mean that the columns are misread.
bool is_heading(const Fields& fields) {
    const auto has = [&](std::size_t column, std::string_view word) {
        return support::lower_case(fields[column]).find(word) != std::string::npos;
    };
    return fields.size() >= 5 && has(1, "type") && has(3, "min") && has(4, "max");
}

Parameter parameter_from(const Fields& fields, std::string_view line) {
    if (fields.size() < 5 || fields.size() > 7)
        throw BadInput("expected `name, int, start, min, max` with commas between, or `float`, and perhaps a step and "
                       "a rate; found '{}'",
                       excerpt(line));
    const std::string type = support::lower_case(fields[1]);
    if (type != "int" && type != "float") throw BadInput("the type must be int or float, not '{}'", excerpt(fields[1]));
    Parameter parameter{std::string(fields[0]), type == "int", number_from(fields[2], "start"),
                        number_from(fields[3], "min"), number_from(fields[4], "max")};
    for (std::size_t column = 5; column < fields.size(); ++column)
        number_from(fields[column], column == 5 ? "step" : "rate");
    return checked(std::move(parameter));
}

} // namespace

std::string Parameter::text() const {
    const auto spelled = [&](double value) {
        return param_text(value) + (!whole && value == std::round(value) ? ".0" : "");
    };
    return fmt::format("{}={}:{}:{}", name, spelled(start), spelled(min), spelled(max));
}

Values starts_of(const Parameters& parameters) {
    Values values(parameters.size());
    std::ranges::transform(parameters, values.begin(), &Parameter::start);
    return values;
}

Parameter parse_parameter(std::string_view flag) try {
    std::string_view rest = flag;
    const std::string_view name = support::trim(support::take_until(rest, '='));
    const Fields numbers = support::split(rest, ':');
    if (numbers.size() != 3) throw BadInput("write NAME=START:MIN:MAX, such as greed=0.5:0:1");
    return checked({std::string(name), rest.find_first_of(".eE") == std::string_view::npos,
                    number_from(numbers[0], "start"), number_from(numbers[1], "min"), number_from(numbers[2], "max")});
} catch (const BadInput& error) {
    throw BadInput("--param {}: {}", excerpt(flag), error.what());
}

Parameters parse_parameter_file(std::string_view text, const std::string& path) {
    Parameters parameters;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = support::take_until(text, '\n');
        const Fields fields = fields_of(line);
        if (fields.empty() || (parameters.empty() && is_heading(fields))) continue;
        try {
            parameters.push_back(parameter_from(fields, line));
            check_together(parameters);
        } catch (const BadInput& error) {
            throw BadInput("{}:{}: {}", path, number, error.what());
        }
    }
    if (parameters.empty()) throw BadInput("{}: there is no line such as `greed, float, 0.5, 0, 1`", path);
    return parameters;
}

Parameter from_declared(const bots::DeclaredParam& declared, double start) {
    if (!declared.range)
        throw BadInput("{0} has no min and max. Write --param {0}={1}:MIN:MAX", declared.name, param_text(start));
    return checked({declared.name, declared.whole, start, declared.range->min, declared.range->max});
}

void check_together(const Parameters& parameters) {
    if (parameters.size() > max_parameters) throw BadInput("at most {} parameters can be tuned", max_parameters);
    std::map<std::string_view, int> uses;
    for (const Parameter& parameter : parameters)
        if (++uses[parameter.name] > 1) throw BadInput("the parameter {} is given twice", parameter.name);
}

} // namespace arena::tune
