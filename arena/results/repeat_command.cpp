#include "arena/results/repeat_command.hpp"

#include "support/bad_input.hpp"
#include "support/shell.hpp"

#include <algorithm>

namespace arena {
namespace {

using Arguments = std::vector<std::string>;

void add_flag(Arguments& command, std::string_view flag, std::string_view value) {
    if (value.starts_with('-')) return command.push_back(fmt::format("{}={}", flag, value));
    command.emplace_back(flag);
    command.emplace_back(value);
}

std::string unlike_a_flag(const std::string& path) { return path.starts_with('-') ? "./" + path : path; }

void add_limits(Arguments& command, const Limits& limits, const worlds::Rules& rules) {
    const auto add_time = [&](std::string_view flag, std::chrono::milliseconds time, std::chrono::milliseconds usual) {
        if (time != usual) add_flag(command, flag, std::to_string(time.count()));
    };
    add_time("--timeout", limits.timeout, rules.timeout);
    if (limits.timeout.count() != 0) add_time("--startup-timeout", limits.startup_timeout, rules.startup_timeout);
    add_time("--exit-timeout", limits.exit_timeout, rules.exit_timeout);
    if (limits.patience != Limits().patience) add_flag(command, "--patience", std::to_string(limits.patience));
    if (limits.time_budget) add_flag(command, "--time-budget", fmt::to_string(limits.time_budget->count()));
    if (limits.clock != Clock::wall) add_flag(command, "--clock", name_of(limits.clock));
    if (limits.cores) add_flag(command, "--cores", std::to_string(*limits.cores));
    if (limits.memory_mb) add_flag(command, "--memory", std::to_string(*limits.memory_mb));
    if (limits.sandbox) command.emplace_back("--sandbox");
    for (const std::string& path : limits.sandbox_reads) add_flag(command, "--sandbox-read", path);
}

/// --turns is not harmless where it was not given: it changes the constants that Halite sends.
bool was_turn_limit_given(const Result& result, const worlds::Rules& rules) {
    const Conditions& conditions = result.conditions;
    if (conditions.given) return std::ranges::count(*conditions.given, "turn_limit") > 0;
    worlds::Setup setup{.seed = result.seed,
                        .names = std::vector<std::string>(result.players.size()),
                        .settings = worlds::Settings(rules.settings)};
    for (const auto& [name, value] : conditions.settings) setup.settings.parse(name, worlds::to_string(value));
    return conditions.map || Match(rules, std::move(setup)).setup().turn_limit != conditions.turn_limit;
}

std::string game_argument_of(const Conditions& conditions) {
    return conditions.game_file ? conditions.game_file->path : conditions.game;
}

Arguments command_for(const Result& result, const worlds::Rules& rules) {
    const Conditions& conditions = result.conditions;
    Arguments command{"play", unlike_a_flag(game_argument_of(conditions)), "--seed", fmt::to_string(result.seed)};
    if (was_turn_limit_given(result, rules)) add_flag(command, "--turns", std::to_string(*conditions.turn_limit));
    if (const int version = conditions.rules_version.value_or(1); version != rules.version)
        add_flag(command, "--rules-version", std::to_string(version));
    const worlds::Settings defaults(rules.settings);
    for (const auto& [name, value] : conditions.settings) {
        const bool given = !conditions.given || std::ranges::count(*conditions.given, name) > 0;
        if (given && worlds::to_string(value) != worlds::to_string(defaults[name]))
            add_flag(command, "--set", fmt::format("{}={}", name, worlds::to_string(value)));
    }
    if (conditions.map) add_flag(command, "--map", conditions.map->path);
    add_limits(command, *conditions.limits, rules);
    if (std::ranges::any_of(result.players, &Result::Player::forfeited)) command.emplace_back("--keep-going");
    for (const Result::Player& player : result.players) {
        add_flag(command, "--name", player.name);
        command.push_back(unlike_a_flag(player.command));
    }
    return command;
}

} // namespace

Arguments repeat_arguments(const Result& result, const worlds::FindRules& find_rules) {
    if (!result.conditions.limits || !result.conditions.turn_limit ||
        std::ranges::count(result.players, "", &Result::Player::command) > 0)
        return {};
    try {
        return command_for(result, find_rules(game_argument_of(result.conditions)));
    } catch (const support::BadInput&) {
        return {};
    }
}

std::string repeat_command(const Result& result, const worlds::FindRules& find_rules) {
    std::string command;
    for (const std::string& word : repeat_arguments(result, find_rules))
        command.append(command.empty() ? "arena " : " ").append(support::shell_quoted(word));
    return command;
}

} // namespace arena
