// The one loop. A `Match` steps a world through its exchanges, and knows no game. An `Answerer` supplies the replies:
// `ProcessSeats` from bots under their `Limits`, or a replay, or a test. Call `play` with both and any `Spectator`s,
// and then `result_of`. To start bots as well, use a `Runner`.

#pragma once

#include "arena/match/exchange.hpp"
#include "arena/match/seat_notes.hpp"
#include "worlds/rules.hpp"

namespace arena {

/// What a player's seats have done so far, taken together.
struct Tally {
    Status status = Status::ok; ///< The first fault.
    std::string detail;
    std::int64_t skips = 0;
    std::int64_t errors = 0;
    std::string first_error;
    std::int64_t answered_turns = 0; ///< In which some answer came in time.
    std::int64_t timed_turns = 0;
    Duration total_time{};
    Duration max_time{};

    double mean_ms() const;
    double max_ms() const;
};

/// A world and its seats, one exchange at a time. It knows no game's name. A copy plays on by itself.
class Match {
public:
    /// Throws BadInput if the game cannot be set up so.
    Match(const worlds::Rules& rules, worlds::Setup setup);

    bool over() const { return world_->progress().phase == Phase::over; }
    void step(Answerer& answerer);
    /// Whether there are events and notes. They cost time, so they are off until somebody asks.
    void narrate(bool on) { report_.narrate(on); }

    const worlds::Rules& rules() const { return *rules_; }
    /// With the settings and the turn limit that are in force.
    const worlds::Setup& setup() const { return *setup_; }
    const worlds::World& world() const { return *world_; }
    const std::vector<PlayerId>& seating() const { return seating_; }
    const std::vector<Tally>& tallies() const { return tallies_; }
    /// Of the last step.
    const Exchange& exchange() const { return exchange_; }
    const worlds::ExchangeReport& report() const { return report_; }
    /// By seat.
    const std::vector<SeatNotes>& notes() const { return notes_; }

private:
    struct ClonedWorld : std::unique_ptr<worlds::World> {
        explicit ClonedWorld(std::unique_ptr<worlds::World> world) : unique_ptr(std::move(world)) {}
        ClonedWorld(const ClonedWorld& other) : unique_ptr(other->clone()) {}
        ClonedWorld(ClonedWorld&&) = default;
        ClonedWorld& operator=(ClonedWorld other) {
            swap(other);
            return *this;
        }
        ~ClonedWorld() = default;
    };
    enum class Presence : std::uint8_t { playing, dismissed, gone };

    void prepare_exchange();
    void count(SeatId seat);
    void blame(const worlds::Departure& departure);

    const worlds::Rules* rules_;
    ClonedWorld world_;
    std::shared_ptr<const worlds::Setup> setup_;
    std::vector<PlayerId> seating_;
    std::vector<Presence> presence_;
    std::vector<Tally> tallies_;
    Exchange exchange_;
    worlds::ExchangeReport report_;
    std::vector<SeatNotes> notes_;
};

/// Watches a match, on the match's thread. It may hold the match up, or end it by throwing.
class Spectator {
public:
    virtual ~Spectator() = default;
    /// Asked before each exchange.
    virtual bool wants_events() const { return false; }
    virtual void after_exchange(const Match& match) = 0;
};

/// The one loop. The answerer or a spectator ends it early by throwing.
void play(Match& match, Answerer& answerer, std::span<Spectator* const> spectators);

} // namespace arena
