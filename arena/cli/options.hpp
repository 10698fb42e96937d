#pragma once

#include "worlds/seed.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arena {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, bad_input = 2, check_failed = 3 };

/// The arguments of every command that plays matches, as given.
struct MatchOptions {
    std::string game;
    std::vector<std::string> bots;
    std::vector<std::string> names;
    std::optional<worlds::Seed> seed;
    std::optional<std::int64_t> turns;
    std::vector<std::string> settings; ///< KEY=VALUE
    std::optional<std::string> config;
    std::optional<std::string> map;
    std::optional<std::int64_t> timeout_ms;
    std::optional<std::int64_t> startup_timeout_ms;
    std::optional<std::int64_t> exit_timeout_ms;
    std::optional<int> patience;
    std::optional<double> time_budget_s;
    std::optional<std::string> clock;
    std::optional<int> cores;
    std::optional<std::int64_t> memory_mb;
    bool sandbox = false;
    std::vector<std::string> sandbox_reads;
    std::optional<std::string> scala_library;
    std::string jvm = "new"; ///< The commands that have --jvm have another default.
    std::optional<int> rules_version;
    bool keep_going = false;
    std::string log_dir;
    std::string record;
    bool no_stderr = false;
    bool json = false;
    bool no_tui = false;
};

struct PlayOptions {
    MatchOptions match;
    std::optional<double> speed; ///< Turns a second; 0 is flat out.
    bool paused = false;
    std::optional<std::string> rematch_result;
};

constexpr std::int64_t max_batch_games = 100'000'000;

struct StandingsOptions {
    std::optional<std::string> sprt;
    std::optional<double> max_fault_rate;
    bool csv = false;
};

struct BatchOptions {
    MatchOptions match;
    std::optional<std::int64_t> games;
    std::optional<int> jobs;
    std::optional<std::string> players;
    std::optional<std::string> seeds;
    bool gauntlet = false;
    std::optional<std::string> out;
    bool resume = false;
    std::optional<std::string> shard;
    std::optional<std::string> keep;
    std::optional<double> min_win_rate;
    StandingsOptions standings;
};

struct TuneOptions {
    MatchOptions match; ///< Its first bot is tuned, and the others are opponents.
    std::vector<std::string> params;
    std::optional<std::string> params_file;
    std::optional<std::int64_t> games;
    std::optional<std::int64_t> confirm;
    std::optional<std::string> objective;
    std::optional<int> jobs;
    std::optional<std::string> players;
    std::optional<std::string> out;
    bool resume = false;
    std::optional<std::string> keep;
};

struct QueryOptions {
    std::vector<std::string> where;
    std::optional<std::string> by;
    std::optional<std::string> worst;
};

struct ReportOptions {
    std::vector<std::string> files;
    std::optional<std::string> html;
    QueryOptions query;
    StandingsOptions standings;
    bool json = false;
    bool browse = false;
};

struct LeagueNewOptions {
    std::string folder;
    MatchOptions match;
    std::vector<std::string> flags; ///< Those that set `match`, each as one word.
    std::optional<std::string> players;
    std::optional<std::int64_t> replay_mb;
};

struct LeagueAddOptions {
    std::string folder;
    std::vector<std::string> bots;
    std::vector<std::string> names;
    std::optional<std::string> note;
    bool retire_old = false;
    bool force = false;
    bool retry = false;
    bool json = false;
};

struct LeagueInviteOptions {
    std::string folder;
    std::vector<std::string> names;
};

/// Of the two commands that `run --serve` starts.
struct LeagueHelperOptions {
    std::string folder;
    std::string upload;
};

struct LeagueRetireOptions {
    std::string folder;
    std::vector<std::string> names;
    bool undo = false;
};

struct LeagueRunOptions {
    std::string folder;
    std::optional<std::int64_t> games;
    std::optional<double> until;
    std::optional<std::string> serve;
    std::string jvm;
    std::optional<int> jobs;
    bool json = false;
    bool no_tui = false;
};

struct LeagueShowOptions {
    std::string folder;
    QueryOptions query;
    StandingsOptions standings;
    bool json = false;
    bool browse = false;
};

struct LeaguePublishOptions {
    std::string folder;
    std::string out;
    bool with_stderr = false;
    std::optional<std::string> private_folder;
};

struct ReplayOptions {
    std::string file;
    bool verify = false;
    bool events = false;
    std::optional<std::string> feed;
    std::optional<std::string> log;
    std::optional<std::string> hlt;
    std::optional<std::string> engine_record;
    std::optional<std::string> html;
    bool no_stderr = false;
    std::vector<std::string> diff; ///< SEAT and BOT, or nothing.
    bool all_differences = false;
    MatchOptions diff_limits; ///< Only the memory and the sandbox.
    std::optional<std::int64_t> timeout_ms;
    bool json = false;
    bool no_tui = false;
    std::optional<double> speed;
    bool paused = false;
};

struct NewOptions {
    std::string game;
    std::string language;
    std::string folder;
    bool solver = false;
};

struct GamesOptions {
    std::optional<std::string> game;
    bool json = false;
};

struct BotOptions {
    std::string game;
    std::string name;
};

} // namespace arena
