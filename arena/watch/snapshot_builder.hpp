#pragma once

#include "arena/match/match.hpp"
#include "tui/snapshot.hpp"

#include <deque>
#include <functional>
#include <map>

namespace arena {

/// Remembers what the display needs of a match's past, in bounded memory, and makes snapshots.
/// It knows no clock or process. A copy goes on by itself, beside a copy of the match.
class SnapshotBuilder {
public:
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

private:
    struct NumberedEvent {
        std::int64_t number = 0;
        tui::Snapshot::Event event;
    };

    void sample_scores(const Match& match);
    void note_exchange(const Exchange& exchange, SeatId seat);
    std::vector<tui::Snapshot::Player> players(const Match& match) const;
    std::vector<tui::Snapshot::Event> events() const;

    std::vector<tui::Snapshot::Seat> seats_;
    /// By kind, so that a flood of one kind does not wash out the rare ones.
    std::map<std::string_view, std::deque<NumberedEvent>> events_;
    std::int64_t events_seen_ = 0;
    std::vector<std::vector<std::int64_t>> histories_;
    Turn turns_per_sample_ = 1;
};

} // namespace arena
