#pragma once

#include <string>
#include <vector>

namespace arena {

using Row = std::vector<std::string>;

/// Lines of aligned, printable columns. `alignment` has a `<` or `>` for each column.
std::string format_table(std::string_view alignment, std::vector<Row> rows, std::string_view indent = {});

} // namespace arena
