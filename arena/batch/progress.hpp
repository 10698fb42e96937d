#pragma once

#include "arena/batch/match_source.hpp"

#include <chrono>

namespace arena {

/// Tells on standard error how far a batch has come: with a bar and running standings, or a plain line now and then.
class Progress {
public:
    /// `live` counts only on a terminal that can redraw.
    Progress(const MatchSource& source, bool live);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Takes the bar and the standings off the screen.
    ~Progress();

    void update();
    /// Puts lasting standings in the place of the running ones. Returns whether those were shown.
    bool leave_standings(const Standings& standings);

private:
    using Clock = std::chrono::steady_clock;

    std::string pace() const;
    void redraw(const std::string& text);

    const MatchSource* source_;
    bool live_;
    bool may_stop_early_ = false;
    std::int64_t games_at_start_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_update_;
    std::size_t lines_drawn_ = 0;
};

} // namespace arena
