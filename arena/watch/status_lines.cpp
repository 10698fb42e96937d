#include "arena/watch/status_lines.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t max_line_bytes = 1024;
/// Once there are twice as many subjects, only those that spoke in so many last lines are kept.
constexpr std::int64_t lines_remembered = 1024;

std::string end_of(const std::string& text) { return text.substr(text.size() - std::min(text.size(), max_line_bytes)); }

} // namespace

void StatusLines::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const bool ends = bytes.find('\n') != std::string_view::npos;
        line_ += support::take_until(bytes, '\n').substr(0, max_line_bytes - line_.size());
        if (ends) end_line();
    }
}

void StatusLines::end_line() {
    if (line_.ends_with('\r')) line_.pop_back();
    const std::size_t colon = line_.find(": ");
    if (colon != std::string::npos && is_subject_(std::string_view(line_).substr(0, colon)))
        statuses_[line_.substr(0, colon)] = {line_.substr(colon + 2), ++statuses_seen_};
    else
        log_.append(line_).push_back('\n');
    line_.clear();
    if (log_.size() > 2 * max_line_bytes) log_ = end_of(log_);
    if (std::ssize(statuses_) > 2 * lines_remembered)
        std::erase_if(statuses_,
                      [&](const auto& entry) { return entry.second.number <= statuses_seen_ - lines_remembered; });
}

void StatusLines::fill(tui::Snapshot::Seat& seat) const {
    seat.stderr_tail = end_of(log_ + line_);
    for (const auto& [subject, status] : statuses_) seat.statuses.emplace_back(subject, status.text);
}

} // namespace arena
