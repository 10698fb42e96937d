#pragma once

#include <cstdint>
#include <vector>

namespace arena {

/// What standings need of one result. It is small, because a report holds millions.
struct Outcome {
    struct Player {
        double score = 0;
        float skips = 0;
        float errors = 0;
        float mean_ms = 0;
        float max_ms = 0;
        float turns = 0;        ///< That it answered or skipped.
        std::uint16_t bot = 0;  ///< Its number in the roster.
        std::uint8_t place = 1; ///< See `places_in`.
        bool faulty : 1 = false;
        bool timed_out : 1 = false;
    };

    std::int64_t index = 0;
    std::uint32_t batch = 0;
    std::uint32_t seed = 0;
    std::vector<Player> players;
};

} // namespace arena
