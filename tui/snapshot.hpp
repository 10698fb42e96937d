#pragma once

#include "worlds/world.hpp"

#include <chrono>
#include <optional>

namespace tui {

using worlds::PlayerId;
using worlds::SeatId;
using worlds::Turn;

/// All that the display knows of one moment of a match. It shares nothing with the match and never changes.
/// Its texts are raw bytes, of bounded length.
struct Snapshot {
    struct Player {
        std::string name;
        worlds::Standing standing;
        std::vector<std::int64_t> history; ///< Scores at even steps from the start; the last is the present one.
        worlds::Status status = worlds::Status::ok;
        std::int64_t skips = 0;
        std::int64_t errors = 0;
        double mean_ms = 0;
    };
    /// A seat's latest exchange that was seen. Turns that pass between two snapshots may not be.
    struct Seat {
        PlayerId player = 0;
        Turn turn = 0;
        worlds::Attendance attendance = worlds::Attendance::answered;
        std::string sent;
        std::string answered;
        std::string refused; ///< The latest refusal of any turn, with that turn's number.
        std::string stderr_tail;
        /// By subject, such as "ship 7": the last that its standard error has said of each.
        std::vector<std::pair<std::string, std::string>> statuses;
        /// Uncut, so that a view can pick out one line of many. Empty unless the seat was asked in the latest turn.
        std::string requests;
        protocol::Lines answers;
    };
    struct Event {
        Turn turn = 0;
        std::string_view kind;
        SeatId seat = 0;
        std::string text;
    };
    struct Wait {
        std::vector<SeatId> seats; ///< Not empty.
        std::chrono::duration<double> waited{};
    };

    std::string_view title;
    std::uint32_t seed = 0;
    std::optional<Turn> turn_limit;
    std::shared_ptr<const worlds::World> world;
    std::vector<Player> players;
    std::vector<Seat> seats;
    std::vector<Event> events; ///< The latest of each kind, oldest first.
    std::optional<Wait> wait;

    Turn turn() const { return world->progress().turns_played; }
    bool over() const { return world->progress().phase == worlds::Phase::over; }
};

} // namespace tui
