#include "arena/games.hpp"
#include "arena/cli/behaviour_words.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/output.hpp"
#include "arena/cli/table.hpp"
#include "arena/json.hpp"
#include "bots/bundled.hpp"

namespace arena {
namespace {

std::string overview() {
    std::string text;
    for (const Game& game : games()) {
        text += fmt::format("{:8}{}\n{:8}Bots:", game.rules.name, game.rules.summary, "");
        for (const bots::Bundled& bot : bots::bundled(game.rules.name)) text += fmt::format(" @{}", bot.name);
        text += "\n\n";
    }
    return text + "`arena games GAME` lists a game's settings, bots and behaviour words.\n";
}

std::string description(const worlds::Rules& rules) {
    std::vector<Row> settings{{"SETTING", "DEFAULT", "RANGE", "MEANING"}};
    for (const worlds::SettingSpec& spec : rules.settings)
        settings.push_back({spec.name, worlds::to_string(spec.fallback), spec.range(), spec.help});
    std::vector<Row> bundled;
    for (const bots::Bundled& bot : bots::bundled(rules.name))
        bundled.push_back({fmt::format("@{}", bot.name), std::string(bot.summary)});
    return fmt::format("{}: {}\n1 to {} players; {} ms a turn, and {} ms to start.\n\n"
                       "Settings, for --set KEY=VALUE or --config FILE:\n{}\nBundled bots:\n{}{}",
                       rules.title, rules.summary, rules.max_players, rules.timeout.count(),
                       rules.startup_timeout.count(), format_table("<<<<", settings, "  "),
                       format_table("<<", bundled, "  "), behaviour_words_as_text(rules.name));
}

json::object description_as_json(const worlds::Rules& rules) {
    json::array settings;
    for (const worlds::SettingSpec& spec : rules.settings)
        settings.push_back(
            {{"name", spec.name},
             {"default", std::visit([](const auto& value) { return json::value(value); }, spec.fallback)},
             {"range", spec.range()},
             {"help", spec.help}});
    json::array bundled;
    for (const bots::Bundled& bot : bots::bundled(rules.name))
        bundled.push_back({{"name", bot.name}, {"summary", bot.summary}});
    return {{"name", rules.name},
            {"summary", rules.summary},
            {"rules_version", rules.version},
            {"max_players", rules.max_players},
            {"settings", settings},
            {"bots", bundled},
            {"behaviours", behaviour_words_as_json(rules.name)}};
}

} // namespace

ExitStatus run_games(const GamesOptions& options) {
    const auto& [game, as_json] = options;
    if (game) {
        const worlds::Rules& rules = find_game(*game).rules;
        print(as_json ? to_text(description_as_json(rules)) + '\n' : description(rules));
    } else if (as_json) {
        json::array all;
        for (const Game& each : games()) all.push_back(description_as_json(each.rules));
        print(to_text(json::object{{"games", all}}) + '\n');
    } else {
        print(overview());
    }
    return ExitStatus::done;
}

} // namespace arena
