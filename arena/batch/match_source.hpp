// Many matches at once. A `MatchSource` chooses them: a `Batch` follows a fixed schedule, and a league chooses by the
// results so far. `play_matches` plays what it hands out on several threads, appends each result to a file, and hands
// the result back. A `ProgressListener` hears how far that has come.

#pragma once

#include "arena/runner/runner.hpp"
#include "arena/standings/standings.hpp"
#include "worlds/seed.hpp"

namespace arena {

/// One match to play.
struct Assignment {
    std::int64_t index = 0;
    worlds::Seed seed = 0;
    std::vector<Entrant> entrants; ///< In the order of the seats.
    BatchLabel batch;
};

/// It is called by one thread at a time.
class MatchSource {
public:
    virtual ~MatchSource() = default;

    /// Nothing if there is no more to play for now.
    virtual std::optional<Assignment> next() = 0;
    virtual void add(const Result& result) = 0;
    /// The match has no outcome, because its referee failed.
    virtual void add_void(const Result& result) = 0;
    /// Whether this void match is no sign of a broken referee: later matches were played, or its cause now sits out.
    virtual bool has_explained(const Result& /*result*/) const { return false; }
    /// Whether this void match goes into the results file.
    virtual bool stores_void(const Result& /*result*/) const { return false; }
    /// The match has no result, because this bot cannot go on. Unless the source goes on without it, that ends the run.
    virtual void add_unfit(const UnfitBot& bot) {
        throw support::BadInput(
            "the program of {} is no longer the one that began: {}. The matches that were scored are "
            "sound, and --resume goes on once it is restored",
            bot.name, bot.reason);
    }

    virtual std::int64_t games_played() const = 0;
    /// At most. Nothing if there is no such number.
    virtual std::optional<std::int64_t> games_wanted() const = 0;
    /// The test that may end it before those are played.
    virtual std::optional<Sprt> sprt() const { return std::nullopt; }
    virtual Standings standings() const = 0;

    /// Called once `next` has given nothing and no match is under way. Returns whether `next` has more after all.
    virtual bool refill() { return false; }
    /// The bot that the user cares most about. It may be empty.
    virtual std::string newest_bot() const { return {}; }
};

} // namespace arena
