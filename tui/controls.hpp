#pragma once

#include <cstdint>
#include <string>

namespace tui {

/// All that the display sends back to whoever plays the match.
struct Controls {
    static constexpr double flat_out = 0;

    double speed = 10; ///< Turns a second.
    bool paused = false;
    std::int64_t steps = 0;  ///< How many single turns have been asked for, in all.
    std::int64_t seeks = 0;  ///< How many have been asked for, in all.
    std::int64_t sought = 0; ///< The turn of the last one.
    std::int64_t saves = 0;
    std::int64_t restarts = 0;
    std::int64_t answers = 0; ///< The number of the update that a person has last answered.
    std::string answer;
    bool quit = false;
    bool keyboard = true; ///< Without one, nothing may wait for a key.
    bool operator==(const Controls&) const = default;
};

} // namespace tui
