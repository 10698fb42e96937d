#pragma once

#include "arena/replay/playback.hpp"
#include "arena/watch/snapshot_builder.hpp"
#include "tui/widgets/timeline.hpp"

namespace arena {

/// What a Seeker may keep. The start is kept whatever its size.
struct CheckpointBudget {
    std::size_t count = 128;
    std::size_t bytes = 128 << 20;
};

/// Adds the match's last exchange to those of a timeline, if it had an event that is worth it.
void note_highlight(std::vector<tui::Outline::Highlight>& highlights, const Match& match);

/// Gives a snapshot of any turn of a recording. It keeps copies of the match at even steps, and plays on from one.
class Seeker final : private Spectator {
public:
    /// Plays the recording through once, and throws what `play_through` does. No other thread may allocate meanwhile.
    explicit Seeker(const Recording& recording, CheckpointBudget budget = {});

    const Result& result() const { return result_; }
    const tui::Outline& outline() const { return outline_; }
    Turn last_turn() const { return result_.turns; }
    Turn turn() const { return now_.match.world().progress().turns_played; }
    std::size_t checkpoint_count() const { return checkpoints_.size(); }

    /// After `Recording::catch_up`: plays the new turns, and stands at the last.
    void catch_up();
    /// From 0 to `last_turn`.
    void go_to(Turn turn);
    /// The same for a turn, however it was reached.
    tui::Snapshot snapshot();

private:
    struct Moment {
        Match match;
        SnapshotBuilder builder;
    };
    struct Checkpoint {
        Moment moment;
        std::size_t bytes = 0;
    };

    bool wants_events() const override { return true; }
    void after_exchange(const Match& match) override;
    void thin_out();
    void step(Moment& moment);

    Playback playback_;
    CheckpointBudget budget_;
    Moment now_;
    std::vector<Checkpoint> checkpoints_; ///< Number N is at turn N * `stride_`.
    Turn stride_;
    Result result_;
    tui::Outline outline_;
};

} // namespace arena
