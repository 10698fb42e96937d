// A file of parameters for `arena tune`, and its first line as a --param flag. What is accepted is searched.

#include "arena/tune/parameter_file.hpp"
#include "arena/tune/search.hpp"
#include "harness.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <cmath>

using namespace arena::tune;

namespace {

void search_among(const Parameters& parameters) {
    const auto require_in_range = [&](const Values& values) {
        for (std::size_t number = 0; number < parameters.size(); ++number) {
            const Parameter& parameter = parameters[number];
            const double value = values.at(number);
            fuzz::require(value >= parameter.min && value <= parameter.max, "a value is within its range");
            fuzz::require(!parameter.held || value == parameter.start, "a held value stays");
            fuzz::require(!parameter.whole || value == std::round(value), "an int is whole");
            fuzz::require(support::parse_number<double>(bots::param_text(value)) == value, "a value reads back");
        }
    };
    for (const Parameter& parameter : parameters)
        fuzz::require(parse_parameter(parameter.text()) == parameter, "a parameter reads back");
    Search search(parameters, Objective::score, 1);
    for (int number = 0; number < 12; ++number) {
        const Versions versions = search.draw(number);
        for (const Values& values : versions) require_in_range(values);
        search.learn(
            {number, versions, {{{0, versions[0][0], number % 5 == 0}, {0, versions[1][0], number % 3 == 0}}}});
        require_in_range(search.estimate());
    }
}

} // namespace

void fuzz::take(std::string_view input) {
    Parameters parameters;
    try {
        parameters = parse_parameter_file(input, "file");
    } catch (const support::BadInput& error) {
        require(std::string_view(error.what()).starts_with("file:"), "an error names the file");
        parameters = {parse_parameter(support::take_until(input, '\n'))};
    }
    search_among(parameters);
}
