#pragma once

#include "arena/batch/live_table.hpp"
#include "arena/batch/match_source.hpp"
#include "support/output.hpp"
#include "support/time_share.hpp"
#include "tui/standings/board.hpp"
#include "tui/terminal/display.hpp"

#include <list>

namespace arena {

/// Shows how far the matches have come. If standard output is a terminal that is the live view, and otherwise a line
/// on standard error. It is called by one thread at a time.
class Progress {
public:
    struct Options {
        bool live = false; ///< If not, there is only a plain line now and then.
        std::string title;
        /// If it is set, what it returns takes the place of the standings.
        std::function<tui::standings::Panel()> own_panel;
        /// Opens a replay in the viewer, and returns when the user leaves that.
        std::function<void(const std::string& path)> show_replay;
    };
    using Ticket = std::list<std::pair<std::vector<std::string>, std::chrono::steady_clock::time_point>>::iterator;

    Progress(const MatchSource& source, Options options);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Gives the terminal back.
    ~Progress();

    Ticket note_start(const Assignment& assignment);
    /// With no result if the referee failed.
    void note_end(Ticket ticket, const Result* result);
    /// `lock` keeps the source still. It is let go while the user watches a replay.
    void update(std::unique_lock<std::mutex>& lock);

private:
    using Clock = std::chrono::steady_clock;
    enum class Form : std::uint8_t { view, bar, lines };

    std::string count() const;
    std::string pace() const;
    void draw_bar();
    void update_view(std::unique_lock<std::mutex>& lock);
    void show_loss(const std::string& name, std::unique_lock<std::mutex>& lock);
    void add_note(tui::standings::Facts::Note note);

    const MatchSource* source_;
    Options options_;
    Form form_ = Form::lines;
    std::int64_t games_at_start_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_line_ = start_ + std::chrono::seconds(10);
    bool bar_is_drawn_ = false;
    bool may_stop_early_ = false;

    std::list<std::pair<std::vector<std::string>, Clock::time_point>> under_way_;
    tui::standings::Facts facts_;
    LiveTable table_;
    support::TimeShare table_time_{25}; ///< The ratings of a large league take time from the bots.
    std::int64_t answers_ = 0;
    Clock::time_point reply_ends_;
    tui::standings::Board board_;
    std::optional<support::HeldComplaints> complaints_;
    std::optional<tui::Display> display_;
};

} // namespace arena
