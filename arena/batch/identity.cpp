#include "arena/batch/identity.hpp"

#include "arena/match/result.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena {
namespace {

using support::BadInput;

std::string hash_of(const json::value& value) {
    return fmt::format("{:016x}", worlds::Hash().add_text(json::to_text(value)).value());
}

/// The part of a result that is known before the match. A game may settle its settings by the seed.
json::object conditions_of(const BatchIdentity& identity, std::int64_t seed) {
    worlds::Setup setup = identity.setup;
    setup.seed = static_cast<std::uint32_t>(seed);
    Result result = result_of(Match(identity.rules, std::move(setup)));
    result.limits = identity.limits;
    json::object whole = to_json(result);
    if (json::object* map = whole["map"].if_object()) map->erase("path");
    whole["limits"].get_object().erase("caps"); // Shards may run on unlike machines.
    json::object conditions;
    for (const char* key : {"game", "rules_version", "map", "settings", "turn_limit", "limits"})
        conditions[key] = whole[key];
    return conditions;
}

/// A key that only one side has is passed over: it is newer than the file, or does not decide the matches.
void require_same_values(const json::object& earlier, const json::object& now, const std::string& prefix = {}) {
    for (const auto& [key, value] : now) {
        const json::value* const before = earlier.if_contains(key);
        const std::string name = prefix + std::string(key);
        if (before == nullptr) continue;
        if (before->is_object() && value.is_object())
            require_same_values(before->get_object(), value.get_object(), name + '.');
        else if (json::to_text(*before) != json::to_text(value))
            throw BadInput("{} was {}, and is now {}", name, support::excerpt(json::to_text(*before)),
                           json::to_text(value));
    }
}

} // namespace

json::object BatchIdentity::to_json() const {
    json::array bots;
    for (std::size_t bot = 0; bot < entrants.size(); ++bot)
        bots.push_back(json::array{entrants[bot].name, entrants[bot].command, fingerprints[bot]});
    json::object batch{{"id", nullptr},
                       {"seed", plan.seed},
                       {"schedule", plan.gauntlet ? "gauntlet" : "round_robin"},
                       {"schedule_version", Schedule::version},
                       {"players", plan.players},
                       {"bots", hash_of(bots)}};
    batch["id"] = adopted_id ? *adopted_id : hash_of(json::array{batch, conditions_of(*this, plan.seed)});
    return batch;
}

void BatchIdentity::adopt(const json::object& earlier, const Roster& roster) {
    if (roster.batch_count() > 1) throw BadInput("it holds the results of {} different batches", roster.batch_count());
    json::object batch = to_json();
    batch.erase("id");
    const json::value bots = batch["bots"];
    batch.erase("bots");
    require_same_values(json::object_in(earlier, "batch"), batch, "the batch's ");
    require_same_values(earlier, conditions_of(*this, json::integer_in(earlier, "seed", 0)));
    for (const Roster::Bot& bot : roster.bots()) {
        const auto entrant = std::ranges::find(entrants, bot.name, &Entrant::name);
        if (entrant == entrants.end()) throw BadInput("{} played, and is not among the bots now", bot.name);
        if (fingerprints[entrant - entrants.begin()] != bot.fingerprint)
            throw BadInput("the program of {} has changed", bot.name);
    }
    if (json::text_in(json::object_in(earlier, "batch"), "bots") != bots.get_string())
        throw BadInput("its bots had other commands or another order, or were more or fewer");
    adopted_id = json::text_in(json::object_in(earlier, "batch"), "id");
}

} // namespace arena
