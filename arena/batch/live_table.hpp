#pragma once

#include "arena/standings/standings.hpp"
#include "tui/standings/facts.hpp"

namespace arena {

/// Turns standings into the table of the live view, and remembers the course of each bot's rating.
class LiveTable {
public:
    std::shared_ptr<const tui::standings::Table> next(const Standings& standings, std::string newest);

private:
    struct Seen {
        int colour = 0;
        std::vector<tui::standings::CoursePoint> course;
        double spacing = 1; ///< The fewest games between two points, apart from the last.

        void add(const tui::standings::CoursePoint& point);
    };

    std::map<std::string, Seen> by_name_;
};

} // namespace arena
