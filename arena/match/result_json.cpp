#include "arena/match/result_json.hpp"

#include <cmath>

namespace arena {
namespace {

template <typename Value>
json::value or_null(const std::optional<Value>& value) {
    return value ? json::value(*value) : json::value();
}

template <typename Items>
json::array array_of(const Items& items) {
    return json::array(items.begin(), items.end());
}

json::object values_to_json(const NamedValues& values) {
    json::object object;
    for (const auto& entry : values) std::visit([&](const auto& held) { object[entry.first] = held; }, entry.second);
    return object;
}

json::value score_to_json(Score score) {
    if (score == std::trunc(score) && std::abs(score) <= static_cast<Score>(INT64_MAX))
        return static_cast<std::int64_t>(score);
    return static_cast<double>(score);
}

json::object files_to_json(const FileHashes& files) {
    json::object object;
    for (const auto& [path, hash] : files) object[path] = hash;
    return object;
}

json::object player_to_json(const Result::Player& player) {
    json::object object{{"name", player.name},
                        {"command", player.command},
                        {"rank", player.rank},
                        {"score", score_to_json(player.score)},
                        {"status", name_of(player.status)},
                        {"detail", player.detail},
                        {"skips", player.skips},
                        {"errors", player.errors},
                        {"first_error", player.first_error},
                        {"mean_ms", player.mean_ms},
                        {"max_ms", player.max_ms},
                        {"cpu_ms", player.cpu_ms},
                        {"turns_answered", or_null(player.turns_answered)},
                        {"seeds", array_of(player.seeds)},
                        {"metrics", values_to_json(player.metrics)}};
    if (!player.counters.empty()) object["counters"] = array_of(player.counters);
    if (!player.params.empty()) object["params"] = values_to_json(player.params);
    if (!player.fingerprint.empty()) object["fingerprint"] = player.fingerprint;
    if (player.files) object["files"] = files_to_json(*player.files);
    return object;
}

} // namespace

json::object to_json(const worlds::Settings& settings) {
    NamedValues values;
    for (const worlds::Settings::Entry& entry : settings.entries()) values.emplace_back(entry.spec->name, entry.value);
    return values_to_json(values);
}

json::object to_json(const Limits& limits) {
    json::object object{
        {"timeout_ms", limits.timeout.count()},
        {"startup_timeout_ms", limits.startup_timeout.count()},
        {"exit_timeout_ms", limits.exit_timeout.count()},
        {"patience", limits.patience},
        {"time_budget_s", limits.time_budget ? json::value(limits.time_budget->count()) : json::value()},
        {"memory_mb", or_null(limits.memory_mb)},
        {"sandbox", limits.sandbox},
        {"sandbox_read", array_of(limits.sandbox_reads)},
        {"caps", limits.caps_kept_by.empty() ? json::value() : json::value(limits.caps_kept_by)}};
    if (limits.clock != Clock::wall) object["clock"] = name_of(limits.clock);
    if (limits.cores) object["cores"] = *limits.cores;
    return object;
}

json::object to_json(const BatchLabel& batch) {
    const std::vector<int>& sizes = batch.players.all();
    json::object object{
        {"id", batch.id},
        {"seed", or_null(batch.seed)},
        {"schedule", batch.schedule},
        {"schedule_version", batch.schedule_version},
        {"players", sizes.size() == 1 ? json::value(sizes[0]) : json::array(sizes.begin(), sizes.end())},
        {"bots", batch.bots},
        {"games", batch.games}};
    if (!batch.first.empty()) object["first"] = batch.first;
    if (!batch.seeds.empty()) object["seeds"] = batch.seeds;
    if (batch.until_all_meet) object["until_all_meet"] = true;
    if (batch.shards > 1) object["shards"] = batch.shards;
    return object;
}

json::object to_json(const Result& result) {
    const Conditions& conditions = result.conditions;
    json::object object{{"format", result_format},
                        {"game", conditions.game},
                        {"rules_version", or_null(conditions.rules_version)},
                        {"seed", result.seed},
                        {"settings", values_to_json(conditions.settings)},
                        {"turn_limit", or_null(conditions.turn_limit)},
                        {"map", nullptr},
                        {"limits", to_json(conditions.limits.value_or(Limits()))},
                        {"turns", result.turns},
                        {"end", result.end},
                        {"digest", fmt::format("{:016x}", result.digest)}};
    if (result.opening != 0) object["opening"] = fmt::format("{:016x}", result.opening);
    if (const auto& solved = result.solved) {
        object.insert({{"case", solved->name}, {"objective", solved->minimises ? "min" : "max"}});
        if (solved->hash != 0) object["case_hash"] = fmt::format("{:016x}", solved->hash);
        if (solved->negative_scores) object["negative_scores"] = true;
    }
    if (conditions.map) object["map"] = json::object{{"path", conditions.map->path}, {"hash", conditions.map->hash}};
    json::array& players = object["players"].emplace_array();
    for (const Result::Player& player : result.players)
        players.push_back(result.void_cause ? json::object{{"name", player.name}, {"command", player.command}}
                                            : player_to_json(player));
    if (result.void_cause) object["void"] = *result.void_cause;
    object["metrics"] = values_to_json(result.metrics);
    if (const auto& file = conditions.game_file)
        object["game_file"] = json::object{{"path", file->path}, {"hash", file->hash}};
    if (conditions.game_file && result.referee_files)
        object["game_file"].get_object()["files"] = files_to_json(*result.referee_files);
    if (conditions.game_file && !result.referee_has_seed) object["game_file"].get_object()["seeded"] = false;
    if (!result.counters.empty()) object["counters"] = array_of(result.counters);
    if (conditions.given) object["given"] = array_of(*conditions.given);
    if (!result.ended_at.empty()) object["ended_at"] = result.ended_at;
    if (result.index) object["index"] = *result.index;
    if (result.batch) object["batch"] = to_json(*result.batch);
    if (!result.logs.empty()) object["logs"] = result.logs;
    if (!result.replay.empty()) object["replay"] = result.replay;
    return object;
}

} // namespace arena
