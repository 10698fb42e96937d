// viewer/web/site/types.d.ts describes the JSON.

#include "arena/pages/standings_pages.hpp"

#include "arena/match/stderr_capture.hpp"
#include "arena/pages/page_figures.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"
#include "viewer/document.hpp"
#include "worlds/hash.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

json::value rounded(std::optional<double> elo) { return elo ? json::value(std::llround(*elo)) : json::value(); }

json::array history_of(const Standings& standings, std::size_t row) {
    json::array history;
    for (const Standings::Checkpoint& checkpoint : standings.history) {
        const Rating rating = row < checkpoint.ratings.size() ? checkpoint.ratings[row] : Rating{};
        history.push_back(json::array{rounded(rating.elo), rounded(rating.error())});
    }
    return history;
}

} // namespace

std::string plain_file_name(std::string_view name) {
    constexpr std::size_t most_letters = 60;
    std::string plain = support::lower_case(name.substr(0, most_letters));
    for (char& each : plain)
        if (std::string_view("abcdefghijklmnopqrstuvwxyz0123456789_.").find(each) == std::string::npos) each = '-';
    if (plain.starts_with('.') || plain.starts_with('_')) plain[0] = '-'; // GitHub Pages leaves such files out.
    if (plain != name) plain += fmt::format("~{:08x}", worlds::Hash().add_text(name).value() >> 32);
    return plain;
}

std::string bot_address(std::string_view name) { return fmt::format("bots/{}.html", plain_file_name(name)); }

std::string replay_address(std::string_view path) {
    return fmt::format("replays/{}.html", support::one_way_hash(path).substr(0, 20));
}

StandingsPages::StandingsPages(const Standings& standings, std::string title, bool linked) : title_(std::move(title)) {
    json::error_code error;
    site_ = json::parse(standings_json(standings), error).as_object();
    site_.erase("worst");
    add_page_figures(site_, standings);
    site_["title"] = support::printable(title_);
    site_["replays"].emplace_array();
    if (standings.breakdown) site_["by"] = standings.breakdown->path;
    json::array& checkpoints = site_["checkpoints"].emplace_array();
    for (const Standings::Checkpoint& checkpoint : standings.history) checkpoints.emplace_back(checkpoint.games);
    for (std::size_t index = 0; index < standings.rows.size(); ++index) {
        const Standings::Row& source = standings.rows[index];
        json::object& row = site_["standings"].at(index).as_object();
        row.erase("command");
        if (const auto& fault = source.first_fault)
            row["first_fault"] = {{"status", fault->status},
                                  {"detail", support::printable(without_stderr(fault->detail))}};
        row["history"] = history_of(standings, index);
        if (linked) row["page"] = bot_address(source.name);
    }
}

void StandingsPages::add_replay(const Result& result, const std::string& address, bool is_public) {
    json::object replay{{"page", address}, {"ended", result.ended_at}, {"turns", result.turns}};
    json::array& players = replay["players"].emplace_array();
    const std::vector<int> places = places_in(result);
    for (std::size_t id = 0; id < places.size(); ++id)
        players.push_back(json::object{{"name", result.players[id].name},
                                       {"place", places[id] == no_place ? 0 : places[id]},
                                       {"score", static_cast<double>(result.players[id].score)},
                                       {"status", name_of(result.players[id].status)}});
    all_replays_.push_back(replay);
    if (!is_public) return;
    site_["replays"].as_array().push_back(replay);
    replay["page"] = "../" + address;
    for (const Result::Player& player : result.players) replays_by_bot_[player.name].push_back(replay);
}

std::string StandingsPages::document(std::string_view title, json::object data) const {
    const bool is_live = site_.contains("live");
    if (is_live) data["live"] = true;
    return viewer::document("site", title, json::to_text(data), {}, is_live);
}

std::string StandingsPages::first_page() const { return document(title_, site_); }

std::string StandingsPages::bot_page(std::size_t row) const {
    const json::array& all = site_.at("standings").as_array();
    json::array rows;
    for (const json::value& each : all)
        rows.push_back(json::object{{"name", each.at("name")},
                                    {"rank", each.at("rank")},
                                    {"text", json::object{{"figure", each.at("text").at("figure")}}},
                                    {"page", "../" + std::string(each.at("page").as_string())}});
    rows[row] = all[row];
    const std::string name(all[row].at("name").as_string());
    const auto replays = replays_by_bot_.find(name);
    json::object page{{"title", site_.at("title")},
                      {"standings", std::move(rows)},
                      {"bot", row},
                      {"measure", site_.at("measure")},
                      {"checkpoints", site_.at("checkpoints")},
                      {"replays", replays == replays_by_bot_.end() ? json::array() : replays->second}};
    return document(fmt::format("{}: {}", title_, name), std::move(page));
}

std::string StandingsPages::entrant_page(const std::set<std::string>& own, json::object entrant) const {
    const auto is_own = [&](const json::value& bot) { return own.contains(std::string(bot.at("name").as_string())); };
    json::object page;
    for (const auto& [key, value] : site_)
        if (key != "standings" && key != "replays" && key != "case_table") page[key] = value;
    if (site_.contains("case_table")) page["case_table"] = json::object{{"rows", json::array()}};
    json::array& rows = page["standings"].emplace_array();
    for (const json::value& each : site_.at("standings").as_array()) {
        json::object& row = rows.emplace_back(json::object()).as_object();
        for (const auto& [key, value] : each.as_object())
            if (key != "page" && key != "against" && key != "metrics" && (key != "history" || is_own(each)))
                row[key] = value;
        // The public site has a known place only on a server.
        if (site_.contains("live")) row["page"] = "../../" + std::string(each.at("page").as_string());
    }
    json::array& replays = page["replays"].emplace_array();
    for (const json::value& replay : all_replays_)
        if (std::ranges::any_of(replay.at("players").as_array(), is_own)) replays.push_back(replay);
    const std::string title = fmt::format("{}: {}", title_, std::string(entrant.at("name").as_string()));
    page["entrant"] = std::move(entrant);
    return document(title, std::move(page));
}

} // namespace arena
