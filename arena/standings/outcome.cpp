#include "arena/standings/outcome.hpp"

#include "arena/match/result.hpp"
#include "arena/standings/repeat_command.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t max_players = 64;

float optional_figure(const json::object& player, std::string_view key) {
    return player.contains(key) ? static_cast<float>(json::number_in(player, key)) : 0;
}

std::string_view optional_text(const json::object& object, std::string_view key) {
    return object.contains(key) ? json::text_in(object, key) : "";
}

} // namespace

Outcome Roster::read(const json::object& result) {
    if (const std::int64_t format = json::integer_in(result, "format", 1); format > result_format)
        throw BadInput("it has format {}, and this arena reads up to {}; use a newer one", format, result_format);
    const std::string_view game = json::text_in(result, "game");
    if (game_.empty()) game_ = support::lower_case(game);
    if (!support::equal_ignoring_case(game, game_))
        throw BadInput("it is a match of {}, and those before it are of {}", support::excerpt(game),
                       support::excerpt(game_));

    const std::string_view id = result.contains("batch") ? optional_text(json::object_in(result, "batch"), "id") : "";
    if (batch_numbers_.empty() && !id.empty() && json::object_in(result, "batch").contains("seed"))
        first_batch_seed_ = json::integer_in(json::object_in(result, "batch"), "seed", 0, UINT32_MAX);
    auto batch = batch_numbers_.find(id);
    if (batch == batch_numbers_.end()) batch = batch_numbers_.emplace(id, batch_numbers_.size()).first;
    Outcome outcome{json::integer_in(result, "index", 0), batch->second,
                    static_cast<std::uint32_t>(json::integer_in(result, "seed", 0, UINT32_MAX))};

    const json::array& players = json::array_in(result, "players");
    if (players.empty() || players.size() > max_players)
        throw BadInput("it has {} players, and must have 1 to {}", players.size(), max_players);
    outcome.players.reserve(players.size());
    for (const json::value& entry : players) {
        const json::object& player = json::object_of(entry, "a player");
        const std::string_view status = json::text_in(player, "status");
        outcome.players.push_back({json::number_in(player, "score"), optional_figure(player, "skips"),
                                   optional_figure(player, "errors"), optional_figure(player, "mean_ms"),
                                   optional_figure(player, "max_ms"),
                                   static_cast<std::int32_t>(json::integer_in(player, "rank", 1, INT32_MAX)),
                                   number_of(player), !support::equal_ignoring_case(status, "ok")});
        std::optional<Fault>& fault = bots_[outcome.players.back().bot].first_fault;
        if (outcome.players.back().faulty && (!fault || outcome.index < fault->index))
            fault = {outcome.index, std::string(status), std::string(optional_text(player, "detail")),
                     find_rules_ ? repeat_command(result, find_rules_) : ""};
    }
    return outcome;
}

std::uint16_t Roster::number_of(const json::object& player) {
    const std::string_view name = json::text_in(player, "name");
    if (const auto known = bot_numbers_.find(name); known != bot_numbers_.end()) return known->second;
    if (bots_.size() == max_bots) throw BadInput("the results name more than {} bots", max_bots);
    bots_.push_back({std::string(name), std::string(optional_text(player, "fingerprint"))});
    return bot_numbers_[bots_.back().name] = static_cast<std::uint16_t>(bots_.size() - 1);
}

} // namespace arena
