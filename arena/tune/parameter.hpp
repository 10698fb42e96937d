#pragma once

#include "bots/params.hpp"

#include <span>

namespace arena::tune {

/// One number of the bot that is tuned.
struct Parameter {
    std::string name; ///< As the user has it, such as `Bonus[0]`.
    bool whole = false;
    double start = 0;
    double min = 0;
    double max = 0;
    bool held = false;         ///< The bot always gets its start.
    std::string declared_name; ///< How the bot spells it, if it declares its parameters.

    /// What follows ARENA_PARAM_ in the bot's environment, such as `Bonus_0_`.
    std::string variable() const;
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

/// `what` is the number's part in a parameter, such as "start".
double number_from(std::string_view text, std::string_view what);
/// Refuses a name or a range that cannot be used, and holds a parameter whose range is one value.
Parameter checked(Parameter parameter);
/// From NAME=START:MIN:MAX, which `:held` may follow.
Parameter parse_parameter(std::string_view flag);
/// With the range that the bot declares.
Parameter from_declared(const bots::DeclaredParam& declared, double start);
/// Refuses too many, and two that the bot could not tell apart.
void check_together(const Parameters& parameters);

} // namespace arena::tune
