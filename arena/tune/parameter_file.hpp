#pragma once

#include "arena/tune/parameter.hpp"

namespace arena::tune {

/// From lines of `name, int, start, min, max`, or `float`. A step and a rate may follow. A step of 0 holds the
/// parameter, and they have no other use. Throws BadInput.
Parameters parse_parameter_file(std::string_view text, const std::string& path);

} // namespace arena::tune
