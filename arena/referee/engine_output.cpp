#include "arena/referee/engine_output.hpp"

#include "protocol/referee.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "worlds/ranking.hpp"

#include <boost/json/stream_parser.hpp>
#include <cmath>

namespace arena {
namespace {

using protocol::referee::BadMessage;
using worlds::NamedValues;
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

void read_metrics(json::object object, EngineOutput::Verdict& verdict) {
    set_metrics_from(verdict.metrics, object["test_data"]);
    if (const json::array* players = object["player_data"].if_array())
        for (std::size_t seat = 0; seat < std::min(players->size(), verdict.player_metrics.size()); ++seat)
            set_metrics_from(verdict.player_metrics[seat], (*players)[seat]);
    if (!object["attributes"].is_array()) return;
    // cgarena's: each has a name and a value, and perhaps a player and a turn.
    for (json::value& entry : object["attributes"].get_array()) {
        json::object* const attribute = entry.if_object();
        if (attribute == nullptr || !(*attribute)["name"].is_string()) continue;
        json::error_code of_the_match;
        const auto seat = (*attribute)["player"].to_number<std::size_t>(of_the_match);
        const std::string name((*attribute)["name"].get_string());
        if (of_the_match || seat < verdict.player_metrics.size())
            set_metric_from(of_the_match ? verdict.metrics : verdict.player_metrics[seat], name, (*attribute)["value"]);
    }
}

/// The last object, or list of objects, that begins a line and ends one. It may span many.
json::value last_result_in(std::string_view text) {
    json::value found;
    while (!(text = support::trim(text)).empty()) {
        json::stream_parser parser;
        json::error_code error;
        const std::size_t used = text[0] == '{' || text[0] == '[' ? parser.write_some(text, error) : 0;
        const std::string_view read = text.substr(0, used);
        const std::size_t end = read.find_last_of("]}") + 1;
        if (used == 0 || error || !parser.done() ||
            (used < text.size() && read.find('\n', end) == std::string_view::npos)) {
            support::take_until(text, '\n');
            continue;
        }
        text.remove_prefix(used);
        if (json::value value = parser.release();
            value.is_object() || (!value.get_array().empty() && value.get_array()[0].is_object()))
            found = std::move(value);
    }
    return found;
}

json::object result_in(std::string_view text) {
    const json::value value = last_result_in(text);
    if (value.is_null()) throw BadMessage("printed no JSON object");
    if (value.is_object()) return value.get_object();
    if (value.get_array().size() > 1)
        throw BadMessage("printed a list of {} matches. Have it play just one, since the arena swaps the seats itself",
                         value.get_array().size());
    return value.get_array()[0].get_object();
}

} // namespace

void EngineOutput::take_line(std::string_view line) {
    if (game_->protocol == worlds::referee::Protocol::json) {
        text_.append(line) += '\n';
        if (text_.size() > 3 * protocol::referee::max_line_bytes)
            text_.erase(0, text_.size() - 2 * protocol::referee::max_line_bytes);
    }
    line = support::trim(line);
    if (const auto score = support::parse_number<double>(line);
        score && std::abs(*score) <= protocol::referee::max_score && scores_.size() < players_)
        scores_.push_back(*score);
    constexpr std::size_t max_seeds = 100;
    // As CodinGame's engine prints its game's parameters.
    if (support::take_until(line, '=') == "seed" && support::parse_number<double>(line) &&
        reported_seeds_.size() < max_seeds)
        reported_seeds_.emplace_back(line);
}

EngineOutput::Verdict EngineOutput::verdict() const {
    Verdict verdict{.scores = scores_, .player_metrics = std::vector<NamedValues>(players_), .seeds = reported_seeds_};
    Numbers ranks;
    if (game_->protocol == worlds::referee::Protocol::json) {
        const json::object object = result_in(text_);
        verdict.scores = numbers_in(object, "scores", players_);
        ranks = numbers_in(object, "ranks", players_);
        verdict.errors = numbers_in(object, "errors", players_);
        if (verdict.scores.empty() && ranks.empty())
            throw BadMessage(R"(its last JSON object has neither "ranks" nor "scores")");
        read_metrics(object, verdict);
        for (const auto& [key, value] : verdict.metrics)
            if (key == "seed") verdict.seeds.push_back(worlds::to_string(value));
    } else if (scores_.size() < players_) {
        throw BadMessage("printed {} lines that hold just a number, for {} players", scores_.size(), players_);
    } else if (!game_->negative_scores) {
        for (const double score : scores_) verdict.errors.push_back(std::min(score, 0.0));
    }

    Numbers merits = ranks.empty() ? verdict.scores : ranks;
    if (!ranks.empty()) std::ranges::transform(ranks, merits.begin(), std::negate());
    for (const double merit : merits) verdict.ranks.push_back(worlds::rank_among(merits, merit));
    verdict.scores.resize(players_);
    verdict.errors.resize(players_);
    return verdict;
}

} // namespace arena
