// worlds/ holds the rules, with a folder per game. A game declares its `Rules` (rules.hpp), whose `create` makes a
// `World` from a `Setup`. To play one, call `offer` for what each seat is sent and then `resolve` with what came back,
// until `progress` says that it is over; a `ExchangeReport` collects the events, refusals and dismissals. The replies
// may come from pipes, a replay or a test. All chance comes from the seed, through `Random`.

#pragma once

#include "protocol/until.hpp"
#include "worlds/exchange_report.hpp"
#include "worlds/metrics.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace worlds {

/// A match is one opening, any number of turns and one closing. Each is an exchange: `offer`, then `resolve`.
enum class Phase : std::uint8_t { opening, turn, closing, over };

struct Progress {
    Phase phase = Phase::opening; ///< Of the next exchange.
    Turn turns_played = 0;
    std::string_view end; ///< Why no more turns are played; set from the closing on.
};

/// What one seat is sent in one exchange, as whole lines.
struct Offer {
    std::string notices;  ///< Always delivered, ahead of the requests. They owe nothing.
    std::string requests; ///< Not delivered to a seat that is busy.
    std::size_t answers_owed = 0;
    /// Without it an answer is a line. With it one answer is owed, which runs to the line that `ends_answer`.
    std::optional<std::string> until;

    /// How many whole answers the lines hold. Lines that follow the end of an `until` answer count as one each.
    std::size_t answers_in(const protocol::Lines& lines) const {
        std::size_t leading = 0;
        while (until && leading < lines.size() && !protocol::ends_answer(lines[leading], *until)) ++leading;
        return lines.size() - leading;
    }
};

enum class Attendance : std::uint8_t {
    answered, ///< Every line that was owed came in time; also when none was owed.
    late,     ///< It was asked, and some lines did not come in time.
    busy,     ///< It was not asked, because it still owes answers to an earlier exchange.
    gone,     ///< Dropped or dismissed, in this exchange or before.
};

struct Reply {
    Attendance attendance = Attendance::answered;
    protocol::Lines lines; ///< Of the answers to the first requests, in order. Some are missing unless `answered`.
    bool operator==(const Reply&) const = default;
};

struct Standing {
    int rank = 1;
    std::int64_t score = 0;
    double fraction = 0; ///< On top of the score. Only a referee gives one.
    double exact_score() const { return static_cast<double>(score) + fraction; }
    bool operator==(const Standing&) const = default;
};

/// The rules of one game as a pure state machine: no I/O, clock, thread or global.
/// The same setup and the same replies give the same match on every machine.
class World {
public:
    virtual ~World() = default;

    /// An independent copy, which another thread may read while this one plays on.
    virtual std::unique_ptr<World> clone() const = 0;
    /// The player of each seat. It never changes.
    virtual std::vector<PlayerId> seating() const = 0;
    virtual Progress progress() const = 0;
    /// Fills in one empty offer per seat. A seat that was dismissed gets its last notices here, and no requests.
    virtual void offer(std::span<Offer> offers) = 0;
    /// Takes one reply per seat to the last `offer`. Any bytes may come in a line.
    virtual void resolve(std::span<const Reply> replies, ExchangeReport& report) = 0;
    /// One per player, as if the match ended now.
    virtual std::vector<Standing> standings() const = 0;
    /// A hash of the course of the game so far. It must not depend on the players' names.
    virtual std::uint64_t digest() const = 0;
    /// A hash of what the players were sent before any answered. Only a referee's world has one.
    virtual std::uint64_t opening() const { return 0; }
    /// Figures about the match so far.
    virtual Metrics metrics() const { return {}; }
    /// Takes the words that name a cell off the front of a seat's mark, in the terms in which the last `offer` showed
    /// that seat the world. Nothing if they name none. Unless a game says otherwise, they are x and y.
    virtual std::optional<Coordinates> take_cell(SeatId seat, std::string_view& words) const;
    /// For a game whose rules are in a referee: what that said of this exchange. It comes just before `resolve`.
    virtual void hear_referee(std::string_view /*message*/) {}
};

} // namespace worlds
