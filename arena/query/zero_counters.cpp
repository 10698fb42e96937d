#include "arena/query/zero_counters.hpp"

#include "arena/query/metric_sums.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"

namespace arena {
namespace {

void add_keys(std::set<std::string>& keys, const std::vector<std::string>& more) {
    if (keys.size() < MetricSums::max_keys) keys.insert(more.begin(), more.end());
}

void add_zeros(json::object& holder, const std::set<std::string>& keys) {
    if (keys.empty()) return;
    json::value& metrics = holder["metrics"];
    if (!metrics.is_object()) metrics.emplace_object();
    for (const std::string& key : keys) metrics.get_object().emplace(key, 0);
}

} // namespace

void ZeroCounters::learn(const Result& result) {
    add_keys(of_match_, result.counters);
    for (const Result::Player& player : result.players)
        if (!player.counters.empty()) add_keys(by_bot_[player.name], player.counters);
}

void ZeroCounters::fill_in(const Result& result, json::object& object) {
    if (!of_game_) try {
            of_game_.emplace();
            if (!result.conditions.game_file) add_keys(*of_game_, find_rules_(result.conditions.game).counted_metrics);
        } catch (const support::BadInput&) { // NOLINT(bugprone-empty-catch): results may be of any game.
        }
    if (result.void_cause) return;
    add_zeros(object, of_match_);
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        json::object& player = object.at("players").at(seat).as_object();
        // The first release counted no metrics, and no answers.
        if (player.contains("turns_answered")) add_zeros(player, *of_game_);
        if (const auto own = by_bot_.find(result.players[seat].name); own != by_bot_.end())
            add_zeros(player, own->second);
    }
}

} // namespace arena
