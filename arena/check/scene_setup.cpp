#include "arena/check/scene_setup.hpp"

#include "arena/match/match.hpp"
#include "support/bad_input.hpp"

#include <algorithm>

namespace arena::check {
namespace {

using Entries = std::vector<worlds::Settings::Entry>;

Entries entries_given(const worlds::Setup& given) {
    Entries entries;
    std::ranges::copy_if(given.settings.entries(), std::back_inserter(entries), &worlds::Settings::Entry::given);
    return entries;
}

worlds::Setup setup_with(const worlds::Rules& rules, const Scene& scene, const Entries& entries) {
    worlds::Setup setup{.seed = match_seed, .settings = worlds::Settings(rules.settings), .turn_limit = scene.turns};
    for (int player = 0; player < scene.players; ++player) setup.names.push_back(fmt::format("player{}", player));
    for (const auto& entry : entries) setup.settings.parse(entry.spec->name, worlds::to_string(entry.value));
    for (const auto& [key, value] : scene.settings) setup.settings.parse(key, value);
    if (!scene.map.empty()) setup.map = {std::string(scene.name), scene.map};
    return setup;
}

std::optional<std::string> objection_to(const worlds::Rules& rules, worlds::Setup setup) try {
    const Match trial(rules, std::move(setup));
    return std::nullopt;
} catch (const support::BadInput& error) {
    return error.what();
}

Scene given_scene(const worlds::Rules& rules, const worlds::Setup& given) {
    Scene scene{.name = given.map ? "the given map" : "the given settings", .turns = 40};
    if (given.map) scene.map = given.map->text;
    // Only the game can tell how many players a map is for.
    std::vector<int> counts{std::clamp(2, rules.min_players, rules.max_players)};
    for (int count = rules.min_players; given.map && count <= rules.max_players; ++count) counts.push_back(count);
    std::vector<std::string> objections;
    for (const int count : counts) {
        scene.players = count;
        worlds::Setup setup = setup_with(rules, scene, entries_given(given));
        setup.map = given.map;
        const std::optional<std::string> objection = objection_to(rules, std::move(setup));
        if (!objection) return scene;
        objections.push_back(*objection);
    }
    // The objection that comes most often is the one that is not about the number of players.
    const auto times_raised = [&](const std::string& objection) { return std::ranges::count(objections, objection); };
    throw support::BadInput("{}", *std::ranges::max_element(objections, {}, times_raised));
}

} // namespace

worlds::Setup setup_of(const worlds::Rules& rules, const Scene& scene, const worlds::Setup& given) {
    Entries left = entries_given(given);
    if (worlds::Setup all = setup_with(rules, scene, left); left.empty() || !objection_to(rules, all)) return all;
    Entries taken;
    const auto take = [&](const worlds::Settings::Entry& entry) {
        taken.push_back(entry);
        if (!objection_to(rules, setup_with(rules, scene, taken))) return true;
        taken.pop_back();
        return false;
    };
    // One setting may fit only after another, as a minimum does after its maximum.
    while (std::erase_if(left, take) > 0) {
    }
    return setup_with(rules, scene, taken);
}

std::vector<Scene> scenes_for(const worlds::Rules& rules, const Script& script, const worlds::Setup& given) {
    std::vector<Scene> scenes = script.scenes;
    // It comes last because it may bring many triggers at once, of which the wrong one would be blamed.
    if (given.map || !entries_given(given).empty()) scenes.push_back(given_scene(rules, given));
    return scenes;
}

} // namespace arena::check
