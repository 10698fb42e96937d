#pragma once

#include "bots/params.hpp"

#include <span>

namespace arena::tune {

/// One number of the bot that is tuned.
struct Parameter {
    std::string name;
    bool whole = false;
    double start = 0;
    double min = 0;
    double max = 0;

    /// As --param takes it.
    std::string text() const;
    bool operator==(const Parameter&) const = default;
};

using Parameters = std::vector<Parameter>;
/// One for each parameter, in their order.
using Values = std::vector<double>;

constexpr std::size_t max_parameters = 256;

Values starts_of(const Parameters& parameters);

// These throw BadInput.

/// From NAME=START:MIN:MAX.
Parameter parse_parameter(std::string_view flag);
/// From lines of `name, int, start, min, max`, or `float`. A step and a rate may follow, and are not used.
Parameters parse_parameter_file(std::string_view text, const std::string& path);
/// With the range that the bot declares.
Parameter from_declared(const bots::DeclaredParam& declared, double start);
/// Refuses too many, and a name that is there twice.
void check_together(const Parameters& parameters);

} // namespace arena::tune
