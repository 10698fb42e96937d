#pragma once

#include "arena/match/match.hpp"
#include "arena/watch/status_lines.hpp"
#include "tui/view.hpp"

#include <deque>
#include <functional>
#include <map>

namespace arena {

/// Remembers what the display needs of a match's past, in bounded memory, and makes snapshots.
/// It knows no clock or process. A copy goes on by itself, beside a copy of the match.
class SnapshotBuilder {
public:
    /// What a seat has written since the last exchange.
    using StderrSource = std::function<std::string_view(SeatId seat)>;

    /// The match must narrate, and not have begun.
    explicit SnapshotBuilder(const Match& match);

    /// After every exchange. It is cheap; the copying is left to `build`.
    void observe(const Match& match);
    /// Keeps each seat's part of the last exchange, as `build` does. If it is called after every exchange, a
    /// turn's snapshot is the same whichever earlier turns were shown.
    void note_exchanges(const Match& match);
    /// After an exchange, or while one waits for its answers.
    tui::Snapshot build(const Match& match, const StderrSource& stderr_of = {});
    tui::Courses courses(const Match& match) const;

private:
    struct NumberedEvent {
        std::int64_t number = 0;
        tui::Snapshot::Event event;
    };

    void keep_notes(const Match& match);
    void keep_log(SeatId seat, Turn turn, std::string text);
    void keep_courses(const Match& match);
    void note_exchange(const Exchange& exchange, SeatId seat);
    std::vector<tui::Snapshot::Player> players(const Match& match) const;
    std::vector<tui::Snapshot::Event> events() const;

    std::shared_ptr<const tui::View> view_; ///< Never drawn: it only says what the game's display wants.
    Turn mark_turns_;
    std::vector<tui::Snapshot::Seat> seats_;
    std::vector<std::size_t> log_bytes_;    ///< By seat.
    std::vector<StatusLines> status_lines_; ///< By seat, if the view wants them.
    std::vector<tui::Snapshot::Mark> marks_;
    /// By kind and weight, so that a flood of one kind does not wash out the rare ones.
    std::map<std::pair<std::string_view, worlds::Weight>, std::deque<NumberedEvent>> events_;
    std::int64_t events_seen_ = 0;
    worlds::CourseKeeper courses_;
};

} // namespace arena
