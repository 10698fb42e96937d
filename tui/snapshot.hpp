#pragma once

#include "worlds/courses.hpp"
#include "worlds/marks.hpp"
#include "worlds/seed.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

namespace tui {

using worlds::Courses;
using worlds::PlayerId;
using worlds::SeatId;
using worlds::Turn;
using worlds::Weight;

/// All that the display knows of one moment of a match. It shares nothing that changes with the match.
/// Its texts are raw bytes, of bounded length.
struct Snapshot {
    struct Player {
        std::string name;
        worlds::Standing standing;
        worlds::Status status = worlds::Status::ok;
        std::int64_t skips = 0;
        std::int64_t errors = 0;
        double mean_ms = 0;
    };
    /// Lines that a seat wrote to standard error in one turn.
    struct Logged {
        Turn turn = 0;
        std::shared_ptr<const std::string> text;
    };
    /// A seat's latest exchange that was seen. Turns that pass between two snapshots may not be.
    struct Seat {
        PlayerId player = 0;
        Turn turn = 0;
        worlds::Attendance attendance = worlds::Attendance::answered;
        std::string sent;
        std::string answered;
        std::string refused;     ///< The latest refusal of any turn, with that turn's number.
        std::vector<Logged> log; ///< The latest, oldest first.
        /// By subject, such as "ship 7": the last that its standard error has said of each.
        std::vector<std::pair<std::string, std::string>> statuses;
        /// Uncut, so that a view can pick out one line of many. Empty unless the seat was asked in the latest turn.
        std::string requests;
        protocol::Lines answers;
        std::optional<double> answer_ms;
    };
    struct Event : worlds::Event {
        Turn turn = 0;
    };
    struct Mark : worlds::BoardMark {
        SeatId seat = 0;
        Turn turn = 0;
    };
    struct Wait {
        std::vector<SeatId> seats; ///< Not empty.
        std::chrono::duration<double> waited{};
    };

    std::string_view title;
    worlds::Seed seed = 0;
    std::optional<Turn> turn_limit;
    std::shared_ptr<const worlds::World> world;
    std::vector<Player> players;
    std::vector<Seat> seats;
    std::vector<Event> events; ///< The latest of each kind, oldest first.
    std::optional<Wait> wait;
    std::vector<Mark> marks; ///< As old as the game shows them, oldest first.
    Courses courses;
    std::vector<std::string> metric_names; ///< Those that the world counts for each player.

    Turn turn() const { return world->progress().turns_played; }
    SeatId first_seat_of(PlayerId player) const {
        return static_cast<SeatId>(std::ranges::find(seats, player, &Seat::player) - seats.begin());
    }
    bool over() const { return world->progress().phase == worlds::Phase::over; }
};

} // namespace tui
