#include "arena/referee/engine_output.hpp"

#include "protocol/referee.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "worlds/ranking.hpp"

#include <cmath>

namespace arena {
namespace {

using protocol::referee::BadMessage;
using Numbers = std::vector<double>;

/// Empty if the key is missing.
Numbers numbers_in(const json::object& object, std::string_view key, std::size_t players) {
    const json::value* const list = object.if_contains(key);
    if (list == nullptr || list->is_null()) return {};
    Numbers numbers;
    if (list->is_array())
        for (const json::value& item : list->get_array())
            numbers.push_back(item.is_number() ? item.to_number<double>()
                              : item.is_bool() ? static_cast<double>(item.get_bool())
                                               : NAN);
    if (numbers.size() != players ||
        !std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= protocol::referee::max_score; }))
        throw BadMessage("its \"{}\" must be a list of {} numbers, not {}", key, players,
                         support::excerpt(json::to_text(*list)));
    return numbers;
}

void set_metric_from(NamedValues& metrics, std::string_view key, const json::value& value) {
    if (value.is_primitive() && !value.is_null())
        worlds::set_metric(
            metrics, key,
            worlds::metric_from(value.is_string() ? std::string(value.get_string()) : json::to_text(value)));
}

void set_metrics_from(NamedValues& metrics, const json::value& object) {
    if (object.is_object())
        for (const auto& [key, value] : object.get_object()) set_metric_from(metrics, key, value);
}

void read_metrics(json::object object, Result& result) {
    set_metrics_from(result.metrics, object["test_data"]);
    if (const json::array* players = object["player_data"].if_array())
        for (std::size_t seat = 0; seat < std::min(players->size(), result.players.size()); ++seat)
            set_metrics_from(result.players[seat].metrics, (*players)[seat]);
    if (!object["attributes"].is_array()) return;
    // cgarena's: each has a name and a value, and perhaps a player and a turn.
    for (json::value& entry : object["attributes"].get_array()) {
        json::object* const attribute = entry.if_object();
        if (attribute == nullptr || !(*attribute)["name"].is_string()) continue;
        json::error_code of_the_match;
        const auto seat = (*attribute)["player"].to_number<std::size_t>(of_the_match);
        const std::string name((*attribute)["name"].get_string());
        if (of_the_match || seat < result.players.size())
            set_metric_from(of_the_match ? result.metrics : result.players[seat].metrics, name, (*attribute)["value"]);
    }
}

} // namespace

void EngineOutput::take_line(std::string_view line) {
    line = support::trim(line);
    json::error_code error;
    if (game_->protocol == worlds::referee::Protocol::json) {
        if (line.starts_with('{') && json::parse(line, error).is_object()) last_object_ = line;
    } else if (const auto score = support::parse_number<double>(line);
               score && std::abs(*score) <= protocol::referee::max_score && scores_.size() < players_) {
        scores_.push_back(*score);
    }
}

void EngineOutput::fill_in(Result& result) const {
    Numbers scores = scores_;
    Numbers ranks;
    Numbers errors;
    if (game_->protocol == worlds::referee::Protocol::json) {
        if (last_object_.empty()) throw BadMessage("printed no line that is a JSON object");
        json::error_code error;
        const json::object object = json::parse(last_object_, error).get_object();
        scores = numbers_in(object, "scores", players_);
        ranks = numbers_in(object, "ranks", players_);
        errors = numbers_in(object, "errors", players_);
        if (scores.empty() && ranks.empty())
            throw BadMessage(R"(its last JSON object has neither "ranks" nor "scores")");
        read_metrics(object, result);
    } else if (scores.size() < players_) {
        throw BadMessage("printed {} lines that hold just a number, for {} players", scores.size(), players_);
    } else if (!game_->negative_scores) {
        for (const double score : scores) errors.push_back(score < 0 ? score : 0);
    }

    Numbers merits = ranks.empty() ? scores : ranks;
    if (!ranks.empty()) std::ranges::transform(ranks, merits.begin(), std::negate());
    for (std::size_t seat = 0; seat < players_; ++seat) {
        Result::Player& player = result.players[seat];
        player.rank = worlds::rank_among(merits, merits[seat]);
        player.score = scores.empty() ? 0 : scores[seat];
        if (errors.empty() || errors[seat] == 0) continue;
        player.status = Status::crashed;
        player.detail = fmt::format("The referee reports that it failed ({}).", errors[seat]);
    }
}

} // namespace arena
