// The one way to play a match. A command makes one `Runner`, prepares its bots with `bot_context`, and then calls
// `play` for each match, from any number of threads. A command that shows a match makes a `RunningMatch` itself, so
// that it can add its spectators before the first exchange.

#pragma once

#include "arena/games/games.hpp"
#include "arena/match/result.hpp"
#include "arena/process/cleanup_process.hpp"
#include "arena/process/fork_server.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/runner/prepared_referee.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/core_pool.hpp"
#include "support/bad_input.hpp"
#include "worlds/seed.hpp"

#include <stop_token>

namespace arena {

/// A bot is not the one that its results would be filed under, so its match does not count.
class UnfitBot : public support::BadInput {
public:
    UnfitBot(std::string bot, std::string why)
        : BadInput("{} is no longer the bot that began: {}", bot, why), name(std::move(bot)), reason(std::move(why)) {}

    std::string name;
    std::string reason;
};

/// All that differs between the matches of one command.
struct MatchRequest {
    worlds::Setup setup;           ///< Its names are taken from the entrants.
    std::vector<Entrant> entrants; ///< One for each player, in the order of the seats.
    std::string log_folder;        ///< Empty: no logs.
    std::string replay_path;       ///< Empty: no replay.
    std::stop_token stop;          ///< Gives the match up, as a signal does.
    bool needs_true_seed = true;   ///< If not, an engine that plays another seed brings only a warning.
    Lane lane;
    bool recorded_by_caller = false; ///< Then a referee is asked for its own record, as it is for a replay.
    bool may_keep_jvm = false;       ///< Only `Runner::play` sets it, since the match may have to be played again.

    worlds::Setup named_setup() const;
    /// Throws Interrupted once the match is to be given up.
    std::function<void()> stop_check() const;
};

/// Make it before any thread or child process. From then on, signals only ask the arena to stop.
class Runner {
public:
    struct Options {
        Limits limits;
        std::string scala_library;
        bool records_stderr = true; ///< In replays.
        bool traces_files = false;  ///< Whether the files that bots and the referee read in matches are noted.
        Paths outputs;              ///< The files and folders that the command writes.
        std::filesystem::path root; ///< Where the paths in results start. Empty: the current folder.
        JvmUse jvm = JvmUse::fresh;
    };

    /// Throws BadInput if the limits ask for a sandbox, and there is none to be had.
    Runner(const Game& game, Options options);

    const Game& game() const { return *game_; }
    /// As they are in force on this machine.
    const Limits& limits() const { return options_.limits; }
    bool records_stderr() const { return options_.records_stderr; }
    BotContext bot_context() { return {game_->bots, containment_, options_.scala_library, written_, options_.outputs}; }
    const std::filesystem::path& root() const { return options_.root; }

    /// Null for a built-in game.
    const PreparedReferee* referee() const { return referee_ ? &*referee_ : nullptr; }
    /// Null unless the game's referee and agents can be forked.
    ForkServers* fork_servers() const { return fork_servers_.get(); }
    /// Of a match with this setup.
    Conditions conditions(worlds::Setup setup) const;
    /// With --cores, waits until the match can have its own. Throws BadInput if there are too few.
    CorePool::Lease lease_cores(const MatchRequest& request) const;
    std::vector<Launch> launches(const MatchRequest& request, const CorePool::Lease& cores) const;
    /// Throws UnfitBot, or BadInput for the referee, if a program is known not to be what it was.
    void require_sound(const std::vector<Entrant>& entrants) const;
    /// Takes in what a match has read, and notes that in its result. Throws likewise.
    void settle_files(Result& result, const std::vector<Entrant>& entrants) const;
    /// Adds what only the runner knows to the result of a match that has just ended.
    void complete(Result& result, const std::vector<Entrant>& entrants) const;

    /// Throws Interrupted if the match is given up, and RefereeFailure if it has no result.
    Result play(MatchRequest request) const;

private:
    const Game* game_;
    Options options_;
    Containment containment_;
    CleanupProcess cleanup_;
    mutable CorePool cores_;
    std::shared_ptr<WrittenPaths> written_;
    std::unique_ptr<ForkServers> fork_servers_;
    std::optional<PreparedReferee> referee_;
};

/// Many referees read their seed into a signed number of 32 bits, and a contest may have only so many cases.
inline worlds::Seed drawn_seed_for(const worlds::Rules& rules, worlds::Seed drawn) {
    if (const auto* contest = worlds::referee::contest_of(rules); contest != nullptr && !contest->files.empty())
        return drawn % contest->count;
    return rules.game_file ? drawn & INT32_MAX : drawn;
}

} // namespace arena
