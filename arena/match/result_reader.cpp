// From the result object to a Result. Keys that standings need must be right; any other that is odd is passed over.

#include "arena/match/result_json.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t max_players_in_result = 64;

std::string_view text_if(const json::object& object, std::string_view key) {
    const json::value* const value = object.if_contains(key);
    return value != nullptr && value->is_string() ? std::string_view(value->get_string()) : "";
}

template <typename Number>
std::optional<Number> number_if(const json::object& object, std::string_view key) {
    constexpr double largest = std::min<double>(std::is_same_v<Number, worlds::Seed> ? worlds::max_seed : 1e15,
                                                static_cast<double>(std::numeric_limits<Number>::max()));
    const json::value* const value = object.if_contains(key);
    if (value == nullptr || !value->is_number()) return std::nullopt;
    return static_cast<Number>(std::clamp(value->to_number<double>(), 0.0, largest));
}

const json::object* object_if(const json::object& object, std::string_view key) {
    const json::value* const value = object.if_contains(key);
    return value == nullptr ? nullptr : value->if_object();
}

bool is_true(const json::object& object, std::string_view key) {
    const json::value* const value = object.if_contains(key);
    return value != nullptr && value->is_bool() && value->get_bool();
}

std::optional<std::vector<std::string>> texts_if(const json::object& object, std::string_view key) {
    const json::value* const list = object.if_contains(key);
    if (list == nullptr || !list->is_array()) return std::nullopt;
    std::vector<std::string> texts;
    for (const json::value& item : list->get_array())
        if (item.is_string()) texts.emplace_back(item.get_string());
    return texts;
}

std::optional<Conditions::File> file_if(const json::object& object, std::string_view key) {
    const json::object* const file = object_if(object, key);
    if (file == nullptr) return std::nullopt;
    return Conditions::File{std::string(text_if(*file, "path")), std::string(text_if(*file, "hash"))};
}

void read_values(const json::object* object, NamedValues& values) {
    values.clear();
    if (object == nullptr) return;
    for (const auto& [key, value] : *object) {
        if (value.is_string()) values.emplace_back(key, std::string(value.get_string()));
        if (value.is_bool()) values.emplace_back(key, value.get_bool());
        if (value.is_int64()) values.emplace_back(key, value.get_int64());
        if (value.is_double()) values.emplace_back(key, value.get_double());
    }
}

Limits read_limits(const json::object& object) {
    Limits limits;
    for (const auto& [key, time] : {std::pair("timeout_ms", &limits.timeout),
                                    {"startup_timeout_ms", &limits.startup_timeout},
                                    {"exit_timeout_ms", &limits.exit_timeout}})
        *time = std::chrono::milliseconds(number_if<std::int64_t>(object, key).value_or(time->count()));
    limits.patience = number_if<int>(object, "patience").value_or(limits.patience);
    if (const auto seconds = number_if<double>(object, "time_budget_s")) limits.time_budget.emplace(*seconds);
    limits.memory_mb = number_if<std::int64_t>(object, "memory_mb");
    limits.sandbox = is_true(object, "sandbox");
    limits.sandbox_reads = texts_if(object, "sandbox_read").value_or(std::vector<std::string>());
    limits.caps_kept_by = text_if(object, "caps");
    if (text_if(object, "clock") == name_of(Clock::cpu)) limits.clock = Clock::cpu;
    limits.cores = number_if<int>(object, "cores");
    return limits;
}

void read_conditions(const json::object& object, Conditions& conditions) {
    conditions.game = support::lower_case(json::text_in(object, "game"));
    conditions.rules_version = number_if<int>(object, "rules_version");
    read_values(object_if(object, "settings"), conditions.settings);
    conditions.turn_limit = number_if<Turn>(object, "turn_limit");
    conditions.map = file_if(object, "map");
    conditions.game_file = file_if(object, "game_file");
    const json::object* const limits = object_if(object, "limits");
    conditions.limits = limits == nullptr ? std::nullopt : std::optional(read_limits(*limits));
    conditions.given = texts_if(object, "given");
}

MatchSizes read_sizes(const json::object& batch) try {
    const json::value* const value = batch.if_contains("players");
    if (value == nullptr || !value->is_array()) return number_if<int>(batch, "players").value_or(0);
    const std::string list = json::to_text(*value);
    return MatchSizes::parse("players", std::string_view(list).substr(1, list.size() - 2));
} catch (const support::BadInput&) {
    return {};
}

void read_batch(const json::object& object, BatchLabel& batch) {
    batch.id = object.contains("id") ? json::text_in(object, "id") : "";
    batch.seed = number_if<worlds::Seed>(object, "seed");
    batch.seeds = text_if(object, "seeds");
    batch.schedule = text_if(object, "schedule");
    batch.schedule_version = number_if<int>(object, "schedule_version").value_or(0);
    batch.players = read_sizes(object);
    batch.first = text_if(object, "first");
    batch.bots = text_if(object, "bots");
    batch.games = number_if<std::int64_t>(object, "games").value_or(0);
    batch.until_all_meet = is_true(object, "until_all_meet");
    batch.shards = number_if<int>(object, "shards").value_or(1);
}

/// Any other word than these is some fault, too.
Status read_status(std::string_view word) {
    for (const Status status : {Status::ok, Status::timed_out, Status::disqualified})
        if (support::equal_ignoring_case(word, name_of(status))) return status;
    return Status::crashed;
}

/// The first release did not count answers, but its `detail` begins with the turn of the fault.
bool failed_at_the_start(const Result::Player& player, const Conditions& conditions) {
    if (player.status == Status::ok) return false;
    if (player.detail.starts_with("before turn 1:")) return true;
    const auto team = std::ranges::find(conditions.settings, "team_size", &NamedValues::value_type::first);
    const bool one_seat = team == conditions.settings.end() || worlds::to_string(team->second) == "1";
    return player.status != Status::disqualified && player.detail.starts_with("turn 1:") &&
           (one_seat || player.score == 0);
}

std::shared_ptr<const FileHashes> files_in(const json::object* object) {
    const json::object* const files = object == nullptr ? nullptr : object_if(*object, "files");
    if (files == nullptr) return nullptr;
    FileHashes hashes;
    for (const auto& [path, hash] : *files)
        if (hash.is_string()) hashes.emplace(path, hash.get_string());
    return std::make_shared<const FileHashes>(std::move(hashes));
}

void read_player(const json::object& object, const Conditions& conditions, Result::Player& player) {
    player.name = json::text_in(object, "name");
    player.rank = static_cast<int>(json::integer_in(object, "rank", 1, INT32_MAX));
    player.score = json::number_in(object, "score");
    player.status = read_status(json::text_in(object, "status"));
    player.command = text_if(object, "command");
    player.detail = text_if(object, "detail");
    player.skips = number_if<std::int64_t>(object, "skips").value_or(0);
    player.errors = number_if<std::int64_t>(object, "errors").value_or(0);
    player.mean_ms = number_if<double>(object, "mean_ms").value_or(0);
    player.max_ms = number_if<double>(object, "max_ms").value_or(0);
    player.turns_answered = number_if<std::int64_t>(object, "turns_answered");
    if (!player.turns_answered && failed_at_the_start(player, conditions)) player.turns_answered = 0;
    read_values(object_if(object, "metrics"), player.metrics);
    player.fingerprint = text_if(object, "fingerprint");
    player.counters = texts_if(object, "counters").value_or(std::vector<std::string>());
    player.files = files_in(&object);
    read_values(object_if(object, "params"), player.params);
}

} // namespace

void upgrade_result(json::object& object) {
    for (const auto& [game, name, earlier_value] : added_settings)
        if (support::equal_ignoring_case(text_if(object, "game"), game) && object_if(object, "settings") != nullptr)
            object["settings"].get_object().emplace(name, earlier_value);
}

void read_result(const json::object& object, Result& result) {
    if (const std::int64_t format = json::integer_in(object, "format", 1); format > result_format)
        throw support::BadInput("it has format {}, and this arena reads up to {}; use a newer one", format,
                                result_format);
    read_conditions(object, result.conditions);
    result.index = json::integer_in(object, "index", 0);
    result.seed = static_cast<worlds::Seed>(json::integer_in(object, "seed", 0, worlds::max_seed));
    result.turns = number_if<Turn>(object, "turns").value_or(0);
    result.end = text_if(object, "end");
    read_values(object_if(object, "metrics"), result.metrics);
    result.ended_at = text_if(object, "ended_at");
    result.referee_files = result.conditions.game_file ? files_in(object_if(object, "game_file")) : nullptr;
    result.counters = texts_if(object, "counters").value_or(std::vector<std::string>());
    for (const auto& [key, hash] : {std::pair("digest", &result.digest), std::pair("opening", &result.opening)}) {
        const std::string_view text = text_if(object, key);
        *hash = 0;
        std::from_chars(text.data(), text.data() + text.size(), *hash, 16);
    }
    const json::object* const game_file = object_if(object, "game_file");
    result.referee_has_seed = game_file == nullptr || !game_file->contains("seeded") || is_true(*game_file, "seeded");
    result.void_cause = object.contains("void") ? std::optional(std::string(text_if(object, "void"))) : std::nullopt;
    result.solved.reset();
    if (const std::string_view name = text_if(object, "case"); !name.empty())
        result.solved = {std::string(name), text_if(object, "objective") == "min", is_true(object, "negative_scores")};
    result.logs = text_if(object, "logs");
    result.replay = text_if(object, "replay");
    if (object.contains("batch"))
        read_batch(json::object_in(object, "batch"), result.batch ? *result.batch : result.batch.emplace());
    else
        result.batch.reset();

    const json::array& players = json::array_in(object, "players");
    if (players.empty() || players.size() > max_players_in_result)
        throw support::BadInput("it has {} players, and must have 1 to {}", players.size(), max_players_in_result);
    result.players.resize(players.size());
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        const json::object& player = json::object_of(players[seat], "a player");
        if (result.void_cause)
            result.players[seat] = {std::string(json::text_in(player, "name")),
                                    std::string(text_if(player, "command"))};
        else
            read_player(player, result.conditions, result.players[seat]);
    }
}

} // namespace arena
