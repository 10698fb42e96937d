#include "arena/tune/parameter_file.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena::tune {
namespace {

using support::BadInput;
using support::excerpt;
using Fields = std::vector<std::string_view>;

enum Column : std::uint8_t { name_column, type_column, start_column, min_column, max_column, step_column, rate_column };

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
    return fields.size() > max_column && has(type_column, "type") && has(min_column, "min") && has(max_column, "max");
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether the field has nothing but a comma between it and the one before. Both are views of the same line.
bool follows_bare_comma(const Fields& fields, std::size_t column) {
    const char* const gap = std::to_address(fields[column - 1].end());
    return gap + 1 == fields[column].data() && *gap == ',';
}

/// The comma of `10,000` or `2,5` would make two fields, and the line might still be valid. It gives itself away by a
/// leading zero, by lacking the space that the line's other commas have, or by making a step longer than the range.
void refuse_commas_in_numbers(const Fields& fields, bool whole) {
    bool spaced = false;
    for (std::size_t column = min_column; column < fields.size(); ++column)
        spaced = spaced || !follows_bare_comma(fields, column);
    const auto number = [&](Column column) { return support::parse_number<double>(fields[column]).value_or(0); };
    const double range = number(max_column) - number(min_column);
    for (std::size_t column = min_column; column < fields.size(); ++column) {
        const std::string_view before = fields[column - 1];
        const std::string_view after = fields[column];
        if (before.starts_with('"') && after.ends_with('"'))
            throw BadInput("write {},{} without a comma, and with a point before any decimals", excerpt(before),
                           excerpt(after));
        const std::string_view head = before.substr(before.starts_with('-') || before.starts_with('+') ? 1 : 0);
        const std::string_view tail = after.substr(0, after.find('.'));
        if (!follows_bare_comma(fields, column) || !is_digits(head) || !is_digits(tail)) continue;
        const bool as_thousands = head.size() <= 3 && head[0] != '0' && tail.size() == 3;
        const bool as_decimals = !whole && tail == after;
        const bool suspect = spaced || (tail.size() > 1 && tail[0] == '0') ||
                             (column == step_column && range != 0 && number(step_column) > range);
        if ((as_thousands || as_decimals) && suspect)
            throw BadInput("'{0},{1}' may be one number or two. Write {0}{2}{1} for one, or `{0}, {1}` for two",
                           excerpt(before), excerpt(after), as_thousands ? "" : ".");
    }
}

Parameter parameter_from(const Fields& fields, std::string_view line) {
    const std::string type = fields.size() > type_column ? support::lower_case(fields[type_column]) : "";
    const bool has_type = type == "int" || type == "float";
    if (has_type && fields.size() > step_column) refuse_commas_in_numbers(fields, type == "int");
    if (fields.size() <= max_column || fields.size() > rate_column + 1)
        throw BadInput("expected `name, int, start, min, max` with commas between, or `float`, and perhaps a step and "
                       "a rate; found '{}'",
                       excerpt(line));
    if (!has_type) throw BadInput("the type must be int or float, not '{}'", excerpt(fields[type_column]));
    Parameter parameter{std::string(fields[name_column]), type == "int", number_from(fields[start_column], "start"),
                        number_from(fields[min_column], "min"), number_from(fields[max_column], "max")};
    if (fields.size() > step_column) parameter.held = number_from(fields[step_column], "step") == 0;
    if (fields.size() > rate_column) number_from(fields[rate_column], "rate");
    return checked(std::move(parameter));
}

} // namespace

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

} // namespace arena::tune
