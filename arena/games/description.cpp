#include "arena/games/description.hpp"

#include "arena/games/behaviour_words.hpp"
#include "support/table.hpp"

namespace arena {

std::string overview_of_games() {
    std::string text;
    for (const Game& game : games()) {
        text += fmt::format("{:7} {}\n{:8}Bots:", game.rules.name, game.rules.summary, "");
        for (const bots::Bundled& bot : game.bots.bundled) text += fmt::format(" @{}", bot.name);
        text += "\n\n";
    }
    return text + "`arena games GAME` lists a game's settings, bots and behaviour words.\n"
                  "GAME can also be the path of a NAME.game.toml; `arena new game python DIR` writes one.\n";
}

std::string description_of(const Game& game) {
    const worlds::Rules& rules = game.rules;
    std::vector<support::TableRow> settings{{"SETTING", "DEFAULT", "RANGE", "MEANING"}};
    for (const worlds::SettingSpec& spec : rules.settings)
        settings.push_back({spec.name, worlds::to_string(spec.fallback), spec.range(), spec.help});
    std::vector<support::TableRow> bundled;
    for (const bots::Bundled& bot : game.bots.bundled)
        bundled.push_back({fmt::format("@{}", bot.name), std::string(bot.summary)});
    return fmt::format("{}: {}\n{} to {} players; {} ms a turn, and {} ms to start.\n\n"
                       "Settings, for --set KEY=VALUE or --config FILE:\n{}{}{}{}",
                       rules.title, rules.summary, rules.min_players, rules.max_players, rules.timeout.count(),
                       rules.startup_timeout.count(), support::format_table("<<<<", settings, "  "),
                       bundled.empty() ? "" : "\nBundled bots:\n", support::format_table("<<", bundled, "  "),
                       behaviour_words_as_text(game.bots.behaviours));
}

json::object description_as_json(const Game& game) {
    const worlds::Rules& rules = game.rules;
    json::array settings;
    for (const worlds::SettingSpec& spec : rules.settings)
        settings.push_back(
            {{"name", spec.name},
             {"default", std::visit([](const auto& value) { return json::value(value); }, spec.fallback)},
             {"range", spec.range()},
             {"help", spec.help}});
    json::array bundled;
    for (const bots::Bundled& bot : game.bots.bundled)
        bundled.push_back({{"name", bot.name}, {"summary", bot.summary}});
    return {{"name", rules.name},
            {"summary", rules.summary},
            {"rules_version", rules.version},
            {"min_players", rules.min_players},
            {"max_players", rules.max_players},
            {"settings", settings},
            {"bots", bundled},
            {"behaviours", behaviour_words_as_json(game.bots.behaviours)}};
}

} // namespace arena
