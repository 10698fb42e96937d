#pragma once

#include <string>
#include <vector>

namespace support {

using TableRow = std::vector<std::string>;

/// Lines of aligned, printable columns. `alignment` has a `<` or `>` for each column.
std::string format_table(std::string_view alignment, std::vector<TableRow> rows, std::string_view indent = {});
/// Breaks one line of text at its spaces into lines of at most `width` bytes, each with its line end.
std::string wrapped(std::string_view line, std::size_t width);

} // namespace support
