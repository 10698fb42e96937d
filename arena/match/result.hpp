#pragma once

#include "arena/match/conditions.hpp"
#include "arena/match/match.hpp"
#include "arena/match/match_sizes.hpp"
#include "worlds/seed.hpp"

#include <map>

namespace arena {

/// It holds every 64-bit whole number exactly, and fractions too.
using Score = long double;
/// By path, the hash of each file that a bot or a referee reads, or a word that says why it has none.
using FileHashes = std::map<std::string, std::string>;

/// The batch that a match belongs to.
struct BatchLabel {
    std::string id;
    std::optional<worlds::Seed> seed;
    std::string schedule;
    int schedule_version = 0;
    MatchSizes players;
    std::string bots; ///< A hash of their names, commands and fingerprints.
    std::int64_t games = 0;
    bool until_all_meet = false; ///< Then `games` is only as many as are known to be needed.
    int shards = 1;
    std::string first; ///< The name of the first bot, which gates and --sprt judge.
    std::string seeds; ///< With --seeds: the list, or a hash of a long one. Then there is no `seed`.
};

/// How a match came out. result_json.hpp turns it into the result object, and back.
struct Result {
    struct Player {
        std::string name;
        std::string command;
        int rank = 1; ///< As the game has it. For standings, see `places_in`.
        Score score = 0;
        Status status = Status::ok;
        std::string detail;
        std::int64_t skips = 0;
        std::int64_t errors = 0;
        std::string first_error;
        double mean_ms = 0;
        double max_ms = 0;
        std::int64_t cpu_ms = 0;
        std::optional<std::int64_t> turns_answered; ///< Over all its seats. Nothing if it is not known.
        std::vector<std::uint32_t> seeds;           ///< Each seat's ARENA_SEED.
        NamedValues metrics;
        std::vector<std::string> counters; ///< Those of its metrics that are sums, and so 0 in a match that lacks them.
        NamedValues params;                ///< The values that its parameters were given.
        std::string fingerprint;
        std::shared_ptr<const FileHashes> files;

        /// It crashed, or was late, without one answer in any turn.
        bool never_played() const { return turns_answered == 0 && (status != Status::ok || skips > 0); }
        /// It could not be started, and a stand-in that only says so took its seats.
        bool forfeited() const { return detail.find("It forfeits: ") != std::string::npos; }
    };

    /// The case of a contest, and how its scores are to be read.
    struct Case {
        std::string name;
        bool minimises = false;
        bool negative_scores = false;
        std::uint64_t hash = 0; ///< Of its file, if that is known.
    };

    Conditions conditions;
    worlds::Seed seed = 0;
    Turn turns = 0;
    std::string end;
    std::uint64_t digest = 0;
    std::uint64_t opening = 0; ///< With a referee: a hash of what it sent before any bot answered.
    std::vector<Player> players;
    NamedValues metrics;
    std::vector<std::string> counters;
    bool referee_has_seed = true;
    std::optional<Case> solved;
    /// Why it has no outcome, if the referee failed. Its players then have only their names and commands.
    std::optional<std::string> void_cause;
    std::string ended_at; ///< In UTC, as in 2026-01-31T23:59:59Z.

    // Of a match in a batch.
    std::optional<std::int64_t> index;
    std::optional<BatchLabel> batch;
    std::shared_ptr<const FileHashes> referee_files;
    std::string logs;
    std::string replay;
};

/// The `end` of a result whose recording stops before the match does.
constexpr std::string_view cut_off_end = "cut_off";

/// All that the match itself knows: not the limits, the commands, the processor times or the time of day.
Result result_of(const Match& match);

/// The place of a player that never played. It is behind all others, and level with none.
constexpr int no_place = 255;
/// The ranks that standings and summaries go by (1, 1, 3). A game may rank a bot that never played first, by lot or
/// by what it started with, but such a bot wins nothing here.
std::vector<int> places_in(const Result& result);
int place_in(const Result& result, const Result::Player& player);
/// The standings of a match for the display. Once it is over, a player that never played has the rank after the last.
std::vector<worlds::Standing> standings_to_show(const Match& match);

} // namespace arena
