#include "arena/games/description.hpp"

#include "arena/games/behaviour_words.hpp"
#include "support/table.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {
namespace {

std::string params_as_text(const bots::GameBots& game) {
    std::string text;
    for (const bots::Bundled& bot : game.bundled) {
        if (!bot.params) continue;
        std::vector<support::TableRow> rows{{"PARAMETER", "DEFAULT", "RANGE", "MEANING"}};
        for (const auto& [name, whole, fallback, range, help] : bot.params())
            rows.push_back({name, fmt::format("{:g}", fallback),
                            range ? fmt::format("{} to {}", range->min, range->max) : "", help});
        text += fmt::format("\nParameters of @{0}, for `arena tune {1} @{0} --param NAME`:\n{2}", bot.name, game.game,
                            support::format_table("<<<<", rows, "  "));
    }
    return text;
}

json::array params_as_json(const bots::Bundled& bot) {
    json::array all;
    if (!bot.params) return all;
    for (const bots::DeclaredParam& param : bot.params()) {
        const auto number = [&](double value) {
            return param.whole ? json::value(static_cast<std::int64_t>(value)) : json::value(value);
        };
        all.push_back({{"name", param.name},
                       {"type", param.whole ? "int" : "float"},
                       {"default", number(param.fallback)},
                       {"min", param.range ? number(param.range->min) : json::value()},
                       {"max", param.range ? number(param.range->max) : json::value()},
                       {"help", param.help}});
    }
    return all;
}

} // namespace

std::string overview_of_games() {
    std::string text;
    for (const Game& game : games()) {
        text += fmt::format("{:7} {}\n{:8}Bots:", game.rules.name, game.rules.summary, "");
        for (const bots::Bundled& bot : game.bots.bundled) text += fmt::format(" @{}", bot.name);
        text += "\n\n";
    }
    return text + "`arena games GAME` lists a game's settings, bots and behaviour words.\n"
                  "GAME can also be the path of a NAME.game.toml; `arena new game python DIR` writes one.\n"
                  "Or it is kaggle:NAME, an environment of the Python package kaggle_environments.\n";
}

std::string description_of(const Game& game) {
    const worlds::Rules& rules = game.rules;
    std::vector<support::TableRow> settings{{"SETTING", "DEFAULT", "RANGE", "MEANING"}};
    for (const worlds::SettingSpec& spec : rules.settings)
        settings.push_back({spec.name, worlds::to_string(spec.fallback), spec.range(), spec.help});
    const worlds::referee::Contest* const contest = worlds::referee::contest_of(rules);
    const std::string outline =
        contest != nullptr ? fmt::format("{} cases, with the seeds {} to {}; {} ms a case. The {} score is best.",
                                         contest->count, contest->first_seed, contest->first_seed + contest->count - 1,
                                         rules.timeout.count(), contest->minimises ? "lowest" : "highest")
                           : fmt::format("{} players; {} ms a turn, and {} ms to start.", rules.players_text(),
                                         rules.timeout.count(), rules.startup_timeout.count());
    std::vector<support::TableRow> bundled;
    for (const bots::Bundled& bot : game.bots.bundled)
        bundled.push_back({fmt::format("@{}", bot.name), std::string(bot.summary)});
    return fmt::format("{}: {}\n{}\n\n"
                       "Settings, for --set KEY=VALUE or --config FILE:\n{}{}{}{}",
                       rules.title, rules.summary, outline, support::format_table("<<<<", settings, "  "),
                       bundled.empty() ? "" : "\nBundled bots:\n", support::format_table("<<", bundled, "  "),
                       params_as_text(game.bots) + behaviour_words_as_text(game.bots.behaviours));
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
        bundled.push_back({{"name", bot.name}, {"summary", bot.summary}, {"params", params_as_json(bot)}});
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
