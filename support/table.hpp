#pragma once

#include <string>
#include <vector>

namespace support {

using TableRow = std::vector<std::string>;

/// Lines of aligned, printable columns. `alignment` has a `<` or `>` for each column.
std::string format_table(std::string_view alignment, std::vector<TableRow> rows, std::string_view indent = {});

} // namespace support
