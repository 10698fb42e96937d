// Shows matches on the terminal. To watch one as it is played, make a `LiveDisplay`, add it to the match's spectators
// and call `show_result` at the end. A `KeyboardSeat` takes its place when a person plays, and `show_replay` shows a
// recording through a `Seeker`. The display has a thread of its own: it is handed immutable snapshots and hands back
// `tui::Controls`, so a slow terminal never costs a bot time.

#pragma once

#include "arena/runner/running_match.hpp"
#include "arena/watch/live_recording.hpp"
#include "arena/watch/pace.hpp"
#include "arena/watch/replay_player.hpp"
#include "arena/watch/snapshot_builder.hpp"
#include "support/output.hpp"
#include "tui/pages/dashboard.hpp"
#include "tui/terminal/display.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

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

/// Unwinds the stack when the user wants the match played again, and the bots are ready for that.
class PlayAgain : public std::exception {
public:
    explicit PlayAgain(double its_speed) : speed(its_speed) {}
    const char* what() const noexcept override { return "play again"; }

    double speed;
};

/// Shows a match as it is played, and holds it to the pace that the user asks for. It rewinds, saves and prepares bots
/// only between turns, so that none of it costs a bot time.
class LiveDisplay final : public Spectator {
public:
    struct Options {
        tui::Controls controls;
        std::vector<std::string> commands; ///< Of the players.
        /// Gets the bots ready for another match, or throws why it cannot.
        std::function<void()> prepare_again;
    };

    /// Takes over the terminal, until it is destroyed. The match must not have begun.
    LiveDisplay(RunningMatch& live, const Runner& runner, Options options);
    LiveDisplay(const LiveDisplay&) = delete;
    LiveDisplay& operator=(const LiveDisplay&) = delete;
    ~LiveDisplay() override;

    bool wants_events() const override { return true; }
    /// Throws Quit, PlayAgain or Interrupted.
    void after_exchange(const Match& match) override;
    /// Once the match is over: stays until the user quits. Throws PlayAgain.
    void show_result(const Result& result);

private:
    using Clock = tui::Display::Clock;

    /// As `controls_unless_stopped`, but a save that was asked for before quitting is still made.
    tui::Controls controls_unless_quit();
    void hold_next_turn();
    /// Saves, seeks and plays the past, as far as the controls ask. Returns false if they ask for none of that.
    bool serve(const tui::Controls& controls);
    void attempt(std::string_view title_of_failure, const std::function<void()>& work);
    void save();
    void rewind(Turn turn);
    void return_to_present();
    void while_waiting(std::span<const SeatId> seats, Duration waited);
    /// The change that makes the dashboard show the match as it is now.
    std::function<void()> present(std::int64_t seeks, std::optional<tui::Snapshot::Wait> wait = {});

    RunningMatch* live_;
    const Match* match_;
    std::function<void()> prepare_again_;
    support::HeldComplaints complaints_;
    SnapshotBuilder builder_;
    std::vector<tui::Outline::Highlight> highlights_;
    LiveRecording recording_;
    tui::Dashboard dashboard_;
    tui::Display display_;
    Pace pace_;
    std::optional<ReplayPlayer> past_; ///< While the match is rewound.
    tui::Controls served_;             ///< Its counts are those of the wishes that have been met.
};

} // namespace arena
