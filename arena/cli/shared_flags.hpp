// What several commands declare in the same way. CLI11 is slow to compile, so only the files that declare commands
// include this.

#pragma once

#include "arena/cli/options.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "worlds/rules.hpp"

#include <CLI/CLI.hpp>

namespace arena {

using Action = std::function<ExitStatus()>;

constexpr std::int64_t day_ms = 86'400'000;

/// CLI11's own conversion reads 010 as octal.
template <typename Number>
CLI::Option* add_number(CLI::App& app, const std::string& flag, const std::string& unit, std::optional<Number>& value,
                        std::type_identity_t<Number> min, std::type_identity_t<Number> max, const std::string& help) {
    const auto take = [=, &value](const std::string& text) {
        value = support::parse_number<Number>(text);
        if (!value || !(*value >= min && *value <= max))
            throw support::BadInput("{} must be a {}, {} to {}, not '{}'", flag,
                                    std::is_integral_v<Number> ? "whole number" : "number", min, max,
                                    support::excerpt(text));
    };
    return app.add_option_function<std::string>(flag, take, help)->type_name(unit)->take_last();
}

template <typename Text>
CLI::Option* add_text(CLI::App& app, const std::string& flag, const std::string& unit, Text& value,
                      const std::string& help) {
    const auto take = [flag, &value](const std::string& text) {
        if (text.empty()) throw support::BadInput("{} is empty", flag);
        value = text;
    };
    return app.add_option_function<std::string>(flag, take, help)->type_name(unit)->take_last();
}

inline void add_repeatable(CLI::App& app, const std::string& flag, const std::string& unit,
                           std::vector<std::string>& values, const std::string& help) {
    app.add_option(flag, values, help)->type_name(unit)->allow_extra_args(false);
}

inline void add_sandbox_flags(CLI::App& app, MatchOptions& options) {
    add_number(app, "--memory", "MB", options.memory_mb, 8, 1 << 24, "A seat's memory (1024 in a sandbox)");
    app.add_flag("--sandbox", options.sandbox, "Shut each bot off from files, network and other bots");
    add_repeatable(app, "--sandbox-read", "PATH", options.sandbox_reads, "Let sandboxed bots read this too");
}

inline void add_bot_flags(CLI::App& app, MatchOptions& options) {
    add_number(app, "--timeout", "MS", options.timeout_ms, 0, day_ms, "Time for a turn; 0 lifts all limits");
    add_number(app, "--startup-timeout", "MS", options.startup_timeout_ms, 0, day_ms, "Time for the first answers");
    add_number(app, "--exit-timeout", "MS", options.exit_timeout_ms, 0, day_ms, "Time to exit after the match (200)");
    add_number(app, "--patience", "N", options.patience, 0, 1'000'000'000,
               "Turns in a row to wait for a silent bot (5)");
    add_number(app, "--time-budget", "S", options.time_budget_s, 0.001, 1e6, "A seat's answer time in the whole match");
    add_sandbox_flags(app, options);
    add_text(app, "--scala-library", "JAR", options.scala_library, "For plug-ins that have none beside them");
}

inline void add_setting_flags(CLI::App& app, MatchOptions& options) {
    add_repeatable(app, "--set", "KEY=VALUE", options.settings, "A game setting; see `arena games GAME`");
    add_text(app, "--config", "FILE", options.config, "Game settings as TOML; --set wins");
    add_text(app, "--map", "FILE", options.map, "A fixed starting position");
}

/// Those that decide a match.
inline void add_condition_flags(CLI::App& app, MatchOptions& options) {
    add_number(app, "--seed", "N", options.seed, 0, worlds::max_seed, "Decides all chance (default: random)");
    add_number(app, "--turns", "N", options.turns, 1, worlds::max_turn_limit, "Turn limit (default: the game's)");
    add_setting_flags(app, options);
    add_number(app, "--rules-version", "N", options.rules_version, 1, 1000, "An older version of the game's rules");
    add_bot_flags(app, options);
    add_text(app, "--clock", "WHICH", options.clock, "What time limits count: wall (default) or cpu")
        ->option_text("wall cpu");
    add_number(app, "--cores", "N", options.cores, 1, 1024, "Hold each player to N cores of its own");
}

inline void add_match_flags(CLI::App& app, MatchOptions& options) {
    add_text(app, "GAME", "", options.game, "One of `arena games`, or a NAME.game.toml")->required();
    app.add_option("BOT", options.bots, "The players")->type_name("")->required();
    add_repeatable(app, "--name", "NAME", options.names, "A player's name, in the order of the bots");
    add_condition_flags(app, options);
    app.add_flag("--keep-going", options.keep_going, "A bot that cannot start forfeits");
    add_text(app, "--log-dir", "DIR", options.log_dir, "Keep each seat's input, output and errors");
    app.add_flag("--json", options.json, "Print one JSON object and nothing else");
    app.add_flag("--no-tui", options.no_tui, "Print text, with no display");
}

inline void add_jvm_flag(CLI::App& app, std::string& jvm) {
    jvm = "safe";
    add_text(app, "--jvm", "WHICH", jvm, "A Java referee's JVM: new, kept, or kept if safe (default)");
}

inline void add_players_flag(CLI::App& app, std::optional<std::string>& players) {
    add_text(app, "--players", "K", players, "Players in a match (2); 2,4 takes turns");
}

/// Adds a command whose `run` becomes the action if it is the one given.
template <typename Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, Action& action, const std::string& name,
                                           const std::string& summary, const std::string& examples,
                                           ExitStatus (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, summary)->footer(examples);
    command.callback([&action, options, run] { action = [options, run] { return run(*options); }; });
    return {command, *options};
}

inline void add_query_flags(CLI::App& app, QueryOptions& options) {
    add_repeatable(app, "--where", "TEST", options.where, "Only such matches, as in 'settings.width>=48'");
    add_text(app, "--by", "PATH", options.by, "Win rates by seat, players, or a path like metrics.map");
    add_text(app, "--worst", "NAME", options.worst, "The ten seeds on which that bot did worst")->excludes("--csv");
}

inline CLI::Option* add_browse_flag(CLI::App& app, bool& browse) {
    return app.add_flag("--browse", browse, "Look into each bot's losses, faults and worst seeds")
        ->excludes("--json", "--csv", "--by", "--worst");
}

void add_league(CLI::App& app, Action& action);
/// `help` and `completion`.
void add_help_commands(CLI::App& app, Action& action);

} // namespace arena
