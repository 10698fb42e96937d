#pragma once

#include "arena/standings/standings.hpp"
#include "tui/standings/facts.hpp"

namespace arena {

/// Turns standings into the table of the view. Unless they have a history, it remembers the course of each rating.
class LiveTable {
public:
    std::shared_ptr<const tui::standings::Table> next(const Standings& standings, std::string newest);

private:
    struct Seen {
        int colour = 0;
        tui::standings::CourseLog course;
    };

    std::map<std::string, Seen> by_name_;
};

} // namespace arena
