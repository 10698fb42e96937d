#include "arena/standings/repeat_command.hpp"

#include "arena/match/result.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/shell.hpp"

namespace arena {
namespace {

constexpr std::pair<std::string_view, std::string_view> limit_flags[] = {
    {"timeout_ms", "--timeout"}, {"startup_timeout_ms", "--startup-timeout"},
    {"patience", "--patience"},  {"time_budget_s", "--time-budget"},
    {"memory_mb", "--memory"},
};

std::string plain_text(const json::value& value) {
    return value.is_string() ? std::string(value.get_string()) : json::to_text(value);
}

bool is_default(const json::object& defaults, std::string_view key, const json::value& value) {
    return defaults.contains(key) && json::to_text(defaults.at(key)) == json::to_text(value);
}

void add_flag(std::string& command, std::string_view flag, std::string_view value) {
    command += fmt::format(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', support::shell_quoted(value));
}

void add_limits(std::string& command, const json::object& limits, const worlds::Rules& rules) {
    const json::object defaults = to_json(Limits{rules.timeout, rules.startup_timeout});
    for (const auto& [key, flag] : limit_flags) {
        const json::value* const value = limits.if_contains(key);
        if (value == nullptr || is_default(defaults, key, *value)) continue;
        if (key == "startup_timeout_ms" && *value == 0) continue; // It follows from --timeout 0.
        add_flag(command, flag, plain_text(*value));
    }
    if (const json::value* sandbox = limits.if_contains("sandbox"); sandbox != nullptr && *sandbox == true)
        command += " --sandbox";
    if (limits.contains("sandbox_read"))
        for (const json::value& path : json::array_in(limits, "sandbox_read"))
            add_flag(command, "--sandbox-read", plain_text(path));
}

std::string command_for(const json::object& result, worlds::FindRules find_rules) {
    const worlds::Rules& rules = find_rules(json::text_in(result, "game"));
    std::string command = fmt::format("arena play {} --seed {} --turns {}", rules.name,
                                      json::integer_in(result, "seed", 0), json::integer_in(result, "turn_limit", 1));
    const json::object defaults = to_json(worlds::Settings(rules.settings));
    for (const auto& [key, value] : json::object_in(result, "settings"))
        if (!is_default(defaults, key, value))
            add_flag(command, "--set", fmt::format("{}={}", std::string_view(key), plain_text(value)));
    if (const json::value* map = result.if_contains("map"); map != nullptr && map->is_object())
        add_flag(command, "--map", json::text_in(map->get_object(), "path"));
    add_limits(command, json::object_in(result, "limits"), rules);
    for (const json::value& entry : json::array_in(result, "players")) {
        const json::object& player = json::object_of(entry, "a player");
        const std::string bot(json::text_in(player, "command"));
        add_flag(command, "--name", json::text_in(player, "name"));
        command += ' ' + support::shell_quoted(bot.starts_with('-') ? "./" + bot : bot);
    }
    return command;
}

} // namespace

std::string repeat_command(const json::object& result, worlds::FindRules find_rules) {
    try {
        return command_for(result, find_rules);
    } catch (const support::BadInput&) {
        return {};
    }
}

} // namespace arena
