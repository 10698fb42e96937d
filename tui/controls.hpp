#pragma once

#include <cstdint>

namespace tui {

/// All that the display sends back to whoever plays the match.
struct Controls {
    static constexpr double flat_out = 0;

    double speed = 10; ///< Turns a second.
    bool paused = false;
    std::int64_t steps = 0; ///< How many single turns have been asked for, in all.
    bool quit = false;
    bool keyboard = true; ///< Without one, nothing may wait for a key.
    bool operator==(const Controls&) const = default;
};

} // namespace tui
