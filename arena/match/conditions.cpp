#include "arena/match/conditions.hpp"

#include "arena/match/result_json.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <algorithm>

namespace arena {

Conditions conditions_of(const worlds::Rules& rules, const worlds::Setup& setup) {
    Conditions conditions{.game = std::string(rules.name),
                          .rules_version = setup.rules_version,
                          .turn_limit = setup.turn_limit.value_or(worlds::max_turn_limit)};
    std::vector<std::string>& given = conditions.given.emplace();
    for (const worlds::Settings::Entry& entry : setup.settings.entries()) {
        conditions.settings.emplace_back(entry.spec->name, entry.value);
        if (entry.given) given.push_back(entry.spec->name);
    }
    if (setup.turn_limit_given) given.emplace_back("turn_limit");
    if (setup.map)
        conditions.map = {setup.map->path, fmt::format("{:016x}", worlds::Hash().add_text(setup.map->text).value())};
    return conditions;
}

std::vector<Condition> listed(const Conditions& conditions) {
    const auto chosen_by_game = [&](const std::string& name) {
        return conditions.given ? std::optional(std::ranges::count(*conditions.given, name) == 0) : std::nullopt;
    };
    std::vector<Condition> all{{"game", support::lower_case(conditions.game)}};
    if (conditions.turn_limit)
        all.push_back({"the game file or its referee", conditions.game_file ? conditions.game_file->hash : "built in"});
    if (conditions.rules_version) all.push_back({"rules_version", std::to_string(*conditions.rules_version)});
    if (conditions.turn_limit) all.push_back({"map.hash", conditions.map ? conditions.map->hash : "null"});
    for (const auto& [name, value] : conditions.settings) {
        const std::string text = worlds::to_string(value);
        const bool implied = std::ranges::count(added_settings, AddedSetting{conditions.game, name, text}) > 0;
        all.push_back({"settings." + name, text, chosen_by_game(name), implied});
    }
    if (conditions.turn_limit)
        all.push_back({"turn_limit", std::to_string(*conditions.turn_limit), chosen_by_game("turn_limit")});
    if (!conditions.limits) return all;
    const json::object limits = to_json(*conditions.limits);
    for (const auto& [name, value] : limits)
        if (name != "caps") all.push_back({"limits." + std::string(name), json::to_text(value)});
    for (const auto& [name, usual] : {std::pair("clock", R"("wall")"), {"cores", "null"}})
        if (!limits.contains(name)) all.push_back({fmt::format("limits.{}", name), usual, false, true});
    return all;
}

std::string first_difference(const std::vector<Condition>& earlier, const std::vector<Condition>& now) {
    for (const Condition& condition : now) {
        const auto before = std::ranges::find(earlier, condition.name, &Condition::name);
        if (before != earlier.end() && before->value != condition.value)
            return fmt::format("{} was {}, and is now {}", condition.name, support::excerpt(before->value),
                               condition.value);
    }
    return {};
}

} // namespace arena
