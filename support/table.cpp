#include "support/table.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace support {
namespace {

/// In columns, whatever the locale: fmt pads by display width, so the padding tells it.
std::size_t width_of(const std::string& text) {
    const std::size_t roomy = 2 * text.size();
    return roomy - (fmt::formatted_size("{:{}}", text, roomy) - text.size());
}

} // namespace

std::string format_table(std::string_view alignment, std::vector<TableRow> rows, std::string_view indent) {
    std::vector<std::size_t> widths(alignment.size());
    for (TableRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    std::string text;
    for (const TableRow& row : rows) {
        std::string line(indent);
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - width_of(row[column]), ' ');
            line += (alignment[column] == '<' ? row[column] + padding : padding + row[column]) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text += line + '\n';
    }
    return text;
}

std::string wrapped(std::string_view line, std::size_t width) {
    std::string text;
    while (!line.empty()) {
        std::size_t end = std::min(line.size(), width);
        while (end > 0 && end < line.size() && line[end] != ' ') --end;
        while (end < line.size() && line[end] != ' ') ++end; // A word that is longer than a line stays whole.
        text.append(line.substr(0, end)) += '\n';
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return text;
}

} // namespace support
