#include "arena/games/behaviour_words.hpp"

#include "bots/behaviours/adapter.hpp"
#include "support/table.hpp"

#include <fmt/ranges.h>

namespace arena {
namespace {

namespace behaviours = bots::behaviours;
using Words = std::vector<behaviours::Word>;

std::string_view argument_of(const behaviours::ActionWord& action) {
    constexpr std::string_view arguments[] = {"", "THING", "DIRECTION", "NUMBER"};
    return arguments[static_cast<int>(action.takes)];
}

std::string section(std::string_view title, const Words& words) {
    std::vector<support::TableRow> rows;
    for (const behaviours::Word& word : words) rows.push_back({std::string(word.name), std::string(word.help)});
    return rows.empty() ? "" : fmt::format("\n{}:\n{}", title, support::format_table("<<", rows, "  "));
}

json::array as_json(const Words& words) {
    json::array all;
    for (const behaviours::Word& word : words) all.push_back({{"name", word.name}, {"help", word.help}});
    return all;
}

} // namespace

std::string behaviour_words_as_text(const bots::behaviours::Adapter* adapter) {
    if (adapter == nullptr) return "";
    const behaviours::Vocabulary& words = adapter->vocabulary;
    std::vector<support::TableRow> actions;
    for (const behaviours::ActionWord& action : words.actions)
        actions.push_back({fmt::format("{} {}", action.name, argument_of(action)), std::string(action.help)});
    return section("Facts, for a bot that is a NAME.bots.toml (every game also has age and random)", words.facts) +
           section("Things, for `sees THING`, `number of THING` and `distance to THING`", words.things) +
           section("Areas, for `at AREA` and `distance to AREA`", words.areas) +
           fmt::format("\nActions (every game also has `go to AREA`, `wait`, `set` and `fail`):\n{}\nDirections: {}\n",
                       support::format_table("<<", actions, "  "), fmt::join(words.directions, ", "));
}

json::value behaviour_words_as_json(const bots::behaviours::Adapter* adapter) {
    if (adapter == nullptr) return nullptr;
    const behaviours::Vocabulary& words = adapter->vocabulary;
    json::array actions;
    for (const behaviours::ActionWord& action : words.actions)
        actions.push_back({{"name", action.name}, {"takes", argument_of(action)}, {"help", action.help}});
    return {{"facts", as_json(words.facts)},
            {"things", as_json(words.things)},
            {"areas", as_json(words.areas)},
            {"actions", actions},
            {"directions", json::array(words.directions.begin(), words.directions.end())}};
}

} // namespace arena
