#pragma once

#include "arena/replay/recording.hpp"
#include "support/bad_input.hpp"

namespace arena {

/// The recording does not fit the match that its answers give.
class Diverged : public support::BadInput {
public:
    using BadInput::BadInput;
};

/// Answers from a recording. It keeps no place, so it serves any copy of the recording's match, at any turn.
/// Where the recording has no times by turn, every answer takes its player's mean.
class Playback final : public Answerer {
public:
    explicit Playback(const Recording& recording);

    /// Whether the match has a next exchange, and the recording holds it.
    bool can_step(const Match& match) const;
    /// Throws Diverged, or BadInput if the line is damaged.
    void answer(Exchange& exchange) override;

private:
    const Recording* recording_;
    std::vector<Duration> mean_times_; ///< Per seat.
};

/// Plays all that is recorded. Throws Diverged if the match does not come out as recorded.
Result play_through(const Recording& recording, std::span<Spectator* const> spectators = {});

} // namespace arena
