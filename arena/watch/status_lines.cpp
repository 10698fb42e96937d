#include "arena/watch/status_lines.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t max_line_bytes = 1024;
/// Once there are twice as many subjects, only those that spoke in so many last lines are kept.
constexpr std::int64_t lines_remembered = 1024;

} // namespace

std::string StatusLines::sort(std::string_view lines) {
    std::string log;
    while (!lines.empty()) {
        const std::string_view line = support::take_until(lines, '\n');
        const std::string_view start = line.substr(0, max_line_bytes);
        const std::size_t colon = start.find(": ");
        if (colon != std::string::npos && is_subject_(start.substr(0, colon)))
            statuses_[std::string(start.substr(0, colon))] = {std::string(start.substr(colon + 2)), ++statuses_seen_};
        else
            log.append(line).push_back('\n');
        if (std::ssize(statuses_) > 2 * lines_remembered)
            std::erase_if(statuses_,
                          [&](const auto& entry) { return entry.second.number <= statuses_seen_ - lines_remembered; });
    }
    return log;
}

void StatusLines::fill(tui::Snapshot::Seat& seat) const {
    for (const auto& [subject, status] : statuses_) seat.statuses.emplace_back(subject, status.text);
}

} // namespace arena
