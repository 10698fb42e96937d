#include "arena/match/result.hpp"

#include "support/json.hpp"
#include "worlds/hash.hpp"

#include <cmath>

namespace arena {
namespace {

std::string hexadecimal(std::uint64_t value) { return fmt::format("{:016x}", value); }

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

json::value map_to_json(const std::optional<worlds::MapFile>& map) {
    if (!map) return nullptr;
    return json::object{{"path", map->path}, {"hash", hexadecimal(worlds::Hash().add_text(map->text).value())}};
}

json::object player_to_json(const Result::Player& player) {
    const Tally& tally = player.tally;
    return {{"name", player.name},
            {"command", player.command},
            {"rank", player.standing.rank},
            {"score", player.standing.score},
            {"status", name_of(tally.status)},
            {"detail", tally.detail},
            {"skips", tally.skips},
            {"errors", tally.errors},
            {"first_error", tally.first_error},
            {"mean_ms", to_thousandths(tally.mean_ms())},
            {"max_ms", to_thousandths(tally.max_ms())},
            {"cpu_ms", std::chrono::round<std::chrono::milliseconds>(player.cpu_time).count()}};
}

} // namespace

Result result_of(const Match& match) {
    const worlds::Progress progress = match.world().progress();
    Result result{&match.rules(),
                  match.setup(),
                  {},
                  progress.turns_played,
                  std::string(progress.end),
                  match.world().digest(),
                  {}};
    for (const worlds::Standing& standing : match.world().standings()) {
        const std::size_t player = result.players.size();
        result.players.push_back({match.setup().names[player], {}, standing, match.tallies()[player]});
    }
    return result;
}

json::object to_json(const worlds::Settings& settings) {
    json::object object;
    for (const worlds::Settings::Entry& entry : settings.entries())
        std::visit([&](const auto& value) { object[entry.spec->name] = value; }, entry.value);
    return object;
}

json::object to_json(const Limits& limits) {
    return {{"timeout_ms", limits.timeout.count()},
            {"startup_timeout_ms", limits.startup_timeout.count()},
            {"exit_timeout_ms", limits.exit_timeout.count()},
            {"patience", limits.patience},
            {"time_budget_s", limits.time_budget ? json::value(limits.time_budget->count()) : json::value()},
            {"memory_mb", limits.memory_mb ? json::value(*limits.memory_mb) : json::value()},
            {"sandbox", limits.sandbox},
            {"sandbox_read", json::array(limits.sandbox_reads.begin(), limits.sandbox_reads.end())},
            {"caps", limits.caps_kept_by.empty() ? json::value() : json::value(limits.caps_kept_by)}};
}

json::object to_json(const Result& result) {
    json::array players;
    for (const Result::Player& player : result.players) players.push_back(player_to_json(player));
    return {{"format", result_format},
            {"game", result.rules->name},
            {"rules_version", result.setup.rules_version.value_or(1)},
            {"seed", result.setup.seed},
            {"settings", to_json(result.setup.settings)},
            {"turn_limit", result.setup.turn_limit.value_or(worlds::max_turn_limit)},
            {"map", map_to_json(result.setup.map)},
            {"limits", to_json(result.limits)},
            {"turns", result.turns},
            {"end", result.end},
            {"digest", hexadecimal(result.digest)},
            {"players", std::move(players)}};
}

} // namespace arena
