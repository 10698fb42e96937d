// Shows matches on the terminal. To watch one as it is played, make a `LiveDisplay`, add it to the match's spectators
// and call `show_result` at the end. A `KeyboardSeat` takes its place when a person plays, and `show_replay` shows a
// recording through a `Seeker`. The display has a thread of its own: it is handed immutable snapshots and hands back
// `tui::Controls`, so a slow terminal never costs a bot time.

#pragma once

#include "arena/match/process_seats.hpp"
#include "arena/watch/pace.hpp"
#include "arena/watch/snapshot_builder.hpp"
#include "tui/pages/dashboard.hpp"
#include "tui/terminal/display.hpp"

namespace arena {

/// Unwinds the stack when the user quits before the match is over.
class Quit : public std::exception {
public:
    const char* what() const noexcept override { return "quit"; }
};

/// A shorter wait would only make the title flicker.
constexpr std::chrono::milliseconds noticeable_wait{200};

/// Throws Quit or Interrupted.
tui::Controls controls_unless_stopped(const tui::Display& display);
/// Until the user leaves, the keyboard is lost or a signal comes.
void wait_for_quit(const tui::Display& display);

/// Shows a match as it is played, and holds it to the pace that the user asks for.
class LiveDisplay final : public Spectator {
public:
    /// Takes over the terminal, until it is destroyed. The match must not have begun.
    LiveDisplay(const Match& match, ProcessSeats& seats, std::unique_ptr<tui::View> view, tui::Controls controls);
    LiveDisplay(const LiveDisplay&) = delete;
    LiveDisplay& operator=(const LiveDisplay&) = delete;
    ~LiveDisplay() override;

    bool wants_events() const override { return true; }
    /// Throws Quit or Interrupted.
    void after_exchange(const Match& match) override;
    /// Once the match is over: shows its result until a key is pressed.
    void show_result();

private:
    using Clock = tui::Display::Clock;

    void hold_next_turn();
    void while_waiting(std::span<const SeatId> seats, Duration waited);
    void publish(std::optional<tui::Snapshot::Wait> wait = {});

    const Match* match_;
    ProcessSeats* seats_;
    SnapshotBuilder builder_;
    tui::Dashboard dashboard_;
    tui::Display display_;
    Pace pace_;
    std::int64_t steps_taken_ = 0;
};

} // namespace arena
