#pragma once

#include "worlds/marks.hpp"
#include "worlds/picture.hpp"

#include <algorithm>

namespace viewer {

using worlds::Effect;
using worlds::Picture;
using worlds::Piece;
using worlds::PlayerId;
using worlds::SeatId;
using worlds::Turn;

/// What a page shows of one exchange, beside the picture. Its texts are raw bytes.
struct Moment {
    struct Player {
        worlds::Standing standing;
        worlds::Status status = worlds::Status::ok;
        std::int64_t skips = 0;
        std::int64_t errors = 0;
    };
    /// A seat that was asked.
    struct Message {
        SeatId seat = 0;
        std::optional<double> milliseconds;
        bool late = false;
        std::string sent;
        std::string answered;
    };
    struct Log {
        SeatId seat = 0;
        std::string text;
    };

    Turn turn = 0;
    std::vector<Player> players;
    std::vector<Message> messages;
    std::vector<Log> logs;
    std::vector<worlds::Event> events;
    std::vector<Effect> marks;
};

/// A page lists what the terminal leaves out among the minor events, which are 0.
inline int weight_number(worlds::Weight weight) { return std::max(static_cast<int>(weight) - 1, 0); }

/// A place of more than two coordinates is packed into x and y, a byte for each and four to either.
inline Effect effect_of(const worlds::BoardMark& mark, SeatId seat, Turn turns) {
    Effect effect{.turns = static_cast<int>(turns),
                  .seat = seat,
                  .amount = mark.rgb ? std::int64_t{*mark.rgb} : -1,
                  .text = mark.text};
    const int each = mark.at.size / 2;
    for (int axis = 0; axis < each; ++axis) {
        effect.x += std::int64_t{mark.at[axis]} * (1 << (8 * axis));
        effect.y += std::int64_t{mark.at[each + axis]} * (1 << (8 * axis));
    }
    effect.to_x = effect.x;
    effect.to_y = effect.y;
    return effect;
}

} // namespace viewer
