#pragma once

#include "tui/snapshot.hpp"

#include <map>

namespace arena {

/// Sorts a bot's standard error for the display, in bounded memory. A line such as "ship 7: mining" says what that
/// subject is doing, until another does; the other lines are the log.
class StatusLines {
public:
    using Test = bool (*)(std::string_view subject);

    explicit StatusLines(Test is_subject) : is_subject_(is_subject) {}

    /// Takes whole lines, and returns those of the log.
    std::string sort(std::string_view lines);
    void fill(tui::Snapshot::Seat& seat) const;

private:
    struct Status {
        std::string text;
        std::int64_t number = 0;
    };

    Test is_subject_;
    std::map<std::string, Status> statuses_;
    std::int64_t statuses_seen_ = 0;
};

} // namespace arena
