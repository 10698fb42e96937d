// viewer/web/site/types.d.ts describes the JSON.

#include "arena/pages/standings_pages.hpp"

#include "arena/match/stderr_capture.hpp"
#include "arena/pages/page_figures.hpp"
#include "arena/standings/standings_output.hpp"
#include "support/text.hpp"
#include "viewer/document.hpp"
#include "worlds/hash.hpp"

#include <cmath>

namespace arena {
namespace {

std::string address_in(std::string_view folder, std::string_view name) {
    constexpr std::size_t most_letters = 60;
    std::string plain = support::lower_case(name.substr(0, most_letters));
    for (char& each : plain)
        if (std::string_view("abcdefghijklmnopqrstuvwxyz0123456789_.").find(each) == std::string::npos) each = '-';
    if (plain.starts_with('.')) plain[0] = '-';
    if (plain != name) plain += fmt::format("~{:08x}", worlds::Hash().add_text(name).value() >> 32);
    return fmt::format("{}/{}.html", folder, plain);
}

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

std::string bot_address(std::string_view name) { return address_in("bots", name); }

std::string replay_address(std::string_view path) {
    if (path.ends_with(".replay")) path = path.substr(0, path.rfind('.'));
    if (path.starts_with("replays/")) support::take_until(path, '/');
    return address_in("replays", path);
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

void StandingsPages::add_replay(const Result& result, const std::string& address) {
    json::object replay{{"page", address}, {"ended", result.ended_at}, {"turns", result.turns}};
    json::array& players = replay["players"].emplace_array();
    const std::vector<int> places = places_in(result);
    for (std::size_t id = 0; id < places.size(); ++id)
        players.push_back(json::object{{"name", result.players[id].name},
                                       {"place", places[id] == no_place ? 0 : places[id]},
                                       {"score", static_cast<double>(result.players[id].score)},
                                       {"status", name_of(result.players[id].status)}});
    site_["replays"].as_array().push_back(replay);
    replay["page"] = "../" + address;
    for (const Result::Player& player : result.players) replays_by_bot_[player.name].push_back(replay);
}

std::string StandingsPages::first_page() const { return viewer::document("site", title_, json::to_text(site_)); }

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
    const json::object page{{"title", site_.at("title")},
                            {"standings", std::move(rows)},
                            {"bot", row},
                            {"measure", site_.at("measure")},
                            {"checkpoints", site_.at("checkpoints")},
                            {"replays", replays == replays_by_bot_.end() ? json::array() : replays->second}};
    return viewer::document("site", fmt::format("{}: {}", title_, name), json::to_text(page));
}

} // namespace arena
