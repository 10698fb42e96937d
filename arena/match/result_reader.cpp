// From the result object to a Result. Keys that standings need must be right; any other that is odd is passed over.

#include "arena/match/lenient_fields.hpp"
#include "arena/match/result_json.hpp"
#include "protocol/limits.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/json_members.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

using namespace lenient;
using json::Members;
using json::Node;

void read_file(const Node* node, std::optional<Conditions::File>& file) {
    if (keep_if(is_a(json::kind::object, node), file) == nullptr) return;
    const Members object(node);
    set_text(file->path, text_if(object["path"]));
    set_text(file->hash, text_if(object["hash"]));
}

void read_limits(const Members& object, Limits& limits) {
    static const Limits usual;
    const auto time_if = [](const Node* node, std::chrono::milliseconds otherwise) {
        return std::chrono::milliseconds(number_if<std::int64_t>(node).value_or(otherwise.count()));
    };
    limits.timeout = time_if(object["timeout_ms"], usual.timeout);
    limits.startup_timeout = time_if(object["startup_timeout_ms"], usual.startup_timeout);
    limits.exit_timeout = time_if(object["exit_timeout_ms"], usual.exit_timeout);
    limits.patience = number_if<int>(object["patience"]).value_or(usual.patience);
    limits.time_budget.reset();
    if (const auto seconds = number_if<double>(object["time_budget_s"])) limits.time_budget.emplace(*seconds);
    limits.memory_mb = number_if<std::int64_t>(object["memory_mb"]);
    limits.sandbox = is_true(object["sandbox"]);
    read_texts(object["sandbox_read"], limits.sandbox_reads);
    set_text(limits.caps_kept_by, text_if(object["caps"]));
    limits.clock = text_if(object["clock"]) == name_of(Clock::cpu) ? Clock::cpu : usual.clock;
    limits.cores = number_if<int>(object["cores"]);
}

void read_settings(const Node* settings, Conditions& conditions) {
    read_values(settings, conditions.settings);
    if (!is_a(json::kind::object, settings)) return;
    for (const auto& [game, name, earlier_value] : added_settings) {
        bool is_lacking = conditions.game == game;
        for (const Node& setting : *settings) is_lacking = is_lacking && setting.key() != name;
        if (is_lacking) conditions.settings.emplace_back(name, std::string(earlier_value));
    }
}

void read_conditions(const Members& object, Conditions& conditions) {
    if (const std::string_view game = json::text_at(object["game"], "game"); game != conditions.game)
        conditions.game = support::lower_case(game);
    conditions.rules_version = number_if<int>(object["rules_version"]);
    read_settings(object["settings"], conditions);
    conditions.turn_limit = number_if<Turn>(object["turn_limit"]);
    read_file(object["map"], conditions.map);
    read_file(object["game_file"], conditions.game_file);
    if (const Node* const limits = object["limits"]; keep_if(is_a(json::kind::object, limits), conditions.limits))
        read_limits(Members(limits), *conditions.limits);
    if (const Node* const given = object["given"]; keep_if(is_a(json::kind::array, given), conditions.given))
        read_texts(given, *conditions.given);
}

void read_sizes(const Node* node, MatchSizes& sizes) try {
    if (is_a(json::kind::array, node)) {
        const auto is_as_before = [&] {
            auto before = sizes.all().begin();
            for (const Node& size : *node)
                if (!size.is(json::kind::int64) || size.whole != *before++) return false;
            return true;
        };
        if (sizes.count() > 1 && node->size == sizes.all().size() && is_as_before()) return;
        const std::string list = json::to_text(json::to_value(*node));
        sizes = MatchSizes::parse("players", std::string_view(list).substr(1, list.size() - 2));
    } else if (const int size = number_if<int>(node).value_or(0); sizes.count() > 1 || sizes.all()[0] != size) {
        sizes = size;
    }
} catch (const support::BadInput&) {
    sizes = {};
}

void read_batch(const Members& object, BatchLabel& batch) {
    const Node* const id = object["id"];
    set_text(batch.id, id == nullptr ? "" : json::text_at(id, "id"));
    batch.seed = number_if<worlds::Seed>(object["seed"]);
    set_text(batch.seeds, text_if(object["seeds"]));
    set_text(batch.schedule, text_if(object["schedule"]));
    batch.schedule_version = number_if<int>(object["schedule_version"]).value_or(0);
    read_sizes(object["players"], batch.players);
    set_text(batch.first, text_if(object["first"]));
    set_text(batch.bots, text_if(object["bots"]));
    batch.games = number_if<std::int64_t>(object["games"]).value_or(0);
    batch.until_all_meet = is_true(object["until_all_meet"]);
    batch.shards = number_if<int>(object["shards"]).value_or(1);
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

void read_files(const Node* node, std::shared_ptr<const FileHashes>& files) {
    if (!is_a(json::kind::object, node)) return files.reset();
    const Members object(node);
    const auto is_there = [&](const auto& file) {
        const Node* const hash = object[file.first];
        return is_a(json::kind::string, hash) && hash->text() == file.second;
    };
    if (files && files->size() == node->size && std::ranges::all_of(*files, is_there)) return;
    FileHashes hashes;
    object.for_each([&](const Node& file) {
        if (file.is(json::kind::string)) hashes.emplace(file.key(), file.text());
    });
    files = std::make_shared<const FileHashes>(std::move(hashes));
}

std::uint64_t hash_if(const Node* node) {
    const std::string_view text = text_if(node);
    std::uint64_t hash = 0;
    std::from_chars(text.data(), text.data() + text.size(), hash, 16);
    return hash;
}

void read_player(const Members& object, const Conditions& conditions, Result::Player& player) {
    set_text(player.name, json::text_at(object["name"], "name"));
    player.rank = static_cast<int>(json::integer_at(object["rank"], "rank", 1, INT32_MAX));
    player.score = json::number_at(object["score"], "score");
    player.status = read_status(json::text_at(object["status"], "status"));
    set_text(player.command, text_if(object["command"]));
    set_text(player.detail, text_if(object["detail"]));
    player.skips = number_if<std::int64_t>(object["skips"]).value_or(0);
    player.errors = number_if<std::int64_t>(object["errors"]).value_or(0);
    set_text(player.first_error, text_if(object["first_error"]));
    player.mean_ms = number_if<double>(object["mean_ms"]).value_or(0);
    player.max_ms = number_if<double>(object["max_ms"]).value_or(0);
    player.turns_answered = number_if<std::int64_t>(object["turns_answered"]);
    if (!player.turns_answered && failed_at_the_start(player, conditions)) player.turns_answered = 0;
    read_values(object["metrics"], player.metrics);
    set_text(player.fingerprint, text_if(object["fingerprint"]));
    read_texts(object["counters"], player.counters);
    read_files(object["files"], player.files);
    read_values(object["params"], player.params);
}

void read_players(const Node& players, Result& result) {
    if (players.size == 0 || players.size > std::size_t{protocol::max_players})
        throw support::BadInput("it has {} players, and must have 1 to {}", players.size,
                                std::size_t{protocol::max_players});
    result.players.resize(players.size);
    auto player = result.players.begin();
    for (const Node& node : players) {
        const Members object(&json::object_of(node, "a player"));
        if (result.void_cause)
            *player++ = {std::string(json::text_at(object["name"], "name")), std::string(text_if(object["command"]))};
        else
            read_player(object, result.conditions, *player++);
    }
}

} // namespace

json::value result_object(const Node& line, const Result& result, json::storage_ptr memory,
                          const json::KeyFilter& keeps) {
    json::value object = json::to_value(line, std::move(memory), keeps);
    json::value* const settings = object.get_object().if_contains("settings");
    for (const auto& [game, name, earlier_value] : added_settings)
        if (result.conditions.game == game && settings != nullptr && settings->is_object())
            settings->get_object().emplace(name, earlier_value);
    return object;
}

void read_result(const Node& line, Result& result) {
    const Members object(&json::object_of(line, "a result"));
    if (const std::int64_t format = json::integer_at(object["format"], "format", 1); format > result_format)
        throw support::BadInput("it has format {}, and this arena reads up to {}; use a newer one", format,
                                result_format);
    read_conditions(object, result.conditions);
    result.index = json::integer_at(object["index"], "index", 0);
    result.seed = static_cast<worlds::Seed>(json::integer_at(object["seed"], "seed", 0, worlds::max_seed));
    result.turns = number_if<Turn>(object["turns"]).value_or(0);
    set_text(result.end, text_if(object["end"]));
    read_values(object["metrics"], result.metrics);
    set_text(result.ended_at, text_if(object["ended_at"]));
    read_texts(object["counters"], result.counters);
    result.digest = hash_if(object["digest"]);
    result.opening = hash_if(object["opening"]);
    const Members game_file(object["game_file"]);
    read_files(game_file["files"], result.referee_files);
    result.referee_has_seed = game_file["seeded"] == nullptr || is_true(game_file["seeded"]);
    if (const Node* const cause = object["void"]; keep_if(cause != nullptr, result.void_cause))
        result.void_cause = text_if(cause);
    result.solved.reset();
    if (const std::string_view name = text_if(object["case"]); !name.empty())
        result.solved = {std::string(name), text_if(object["objective"]) == "min", is_true(object["negative_scores"]),
                         hash_if(object["case_hash"])};
    set_text(result.logs, text_if(object["logs"]));
    set_text(result.replay, text_if(object["replay"]));
    if (const Node* const batch = object["batch"]; keep_if(batch != nullptr, result.batch))
        read_batch(Members(&json::object_at(batch, "batch")), *result.batch);
    read_players(json::array_at(object["players"], "players"), result);
}

} // namespace arena
