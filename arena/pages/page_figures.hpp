#pragma once

#include "arena/standings/standings.hpp"
#include "support/json.hpp"

namespace arena {

/// Adds to the JSON of the standings all that a page prints, worded as in the text. Its scripts round no number.
void add_page_figures(json::object& site, const Standings& standings);

} // namespace arena
