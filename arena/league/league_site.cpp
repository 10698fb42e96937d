#include "arena/league/league_site.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/games/games.hpp"
#include "arena/league/attempts.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/pages/replay_page.hpp"
#include "arena/printing/figures.hpp"
#include "arena/printing/standings_output.hpp"
#include "support/text.hpp"
#include "worlds/referee/rules.hpp"

#include <algorithm>
#include <ranges>

namespace arena {

// Results name far more replays than are kept, so the folder is listed once and no result's file is looked for.
std::set<std::string> replays_in(const LeagueFolder& league) {
    std::set<std::string> paths;
    std::error_code ignored; // A stray file is no run's folder, and a run may remove its own.
    for (const std::string& run : names_in_folder(league / "replays"))
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(league / "replays" / run, ignored))
            paths.insert(fmt::format("replays/{}/{}", run, file.filename().string()));
    return paths;
}

LeagueSite::LeagueSite(const LeagueFolder& league, std::set<std::string> replays, Options options)
    : league_(&league), options_(options), host_paths_(league.path()) {
    Report report(league.find_rules(), {.history = true});
    report.on_result = [&](const Result& result) {
        if (replays.erase(result.replay) > 0) recorded_.push_back(result);
    };
    standings_ = league_standings(league, report);
    entries_ = Entries(league.path()).all();
    std::ranges::reverse(recorded_);
    std::ranges::stable_sort(recorded_, std::greater(), &Result::ended_at);
    for (Standings::Warning& warning : standings_.warnings) warning.text = host_paths_.hidden_in(warning.text);
    for (Standings::Row& row : standings_.rows) {
        if (row.first_fault) row.first_fault->detail = host_paths_.hidden_in(row.first_fault->detail);
        bot_addresses_.emplace(bot_address(row.name), &row - standings_.rows.data());
    }

    const worlds::Rules& rules = league.find_rules()(league.settings().game);
    is_contest_ = worlds::referee::contest_of(rules) != nullptr;
    if (is_contest_) keep_few_of_each_solver();
    Standings shown = for_everyone(standings_, rules);
    standings_json_ = arena::standings_json(shown);
    if (options.with_stderr) shown = standings_;
    shown.game = rules.title;
    pages_.emplace(shown, support::real_path(league.path()).filename(), true);
    if (options.live) pages_->make_live();
}

/// The league keeps one for every case, and a page is a hundred times as large.
void LeagueSite::keep_few_of_each_solver() {
    constexpr int most_of_each_kind = 10;
    std::map<std::pair<std::string, bool>, int> counts;
    std::erase_if(recorded_, [&](const Result& result) {
        const Result::Player& solver = result.players[0];
        return ++counts[{solver.name, solver.status == Status::ok}] > most_of_each_kind;
    });
    for (const Result& result : recorded_) solvers_by_address_[replay_address(result.replay)] = result.players[0].name;
}

bool LeagueSite::shows_replay(const std::string& address, const Audience& audience) const {
    const auto solver = solvers_by_address_.find(address);
    return !is_contest_ || (solver != solvers_by_address_.end() && audience.wrote(solver->second));
}

void LeagueSite::list_replays(const std::function<bool(const Result&)>& passes) {
    std::erase_if(recorded_, std::not_fn(passes));
    for (const Result& result : recorded_)
        pages_->add_replay(result, replay_address(result.replay), !is_contest_ || options_.with_stderr);
}

std::set<std::string> LeagueSite::entrants() const {
    const std::vector<std::string> tried = families_with_attempts(*league_);
    std::set<std::string> names(tried.begin(), tried.end());
    for (const Entry& entry : entries_)
        if (entry.is_bundled()) names.erase(entry.family);
    for (const Entry& entry : entries_)
        if (!entry.is_bundled()) names.insert(entry.family);
    return names;
}

Audience LeagueSite::audience_of(const std::optional<std::string>& entrant) const {
    Audience audience{.wrote_all = options_.with_stderr && !entrant};
    for (const Entry& entry : entries_)
        if (entry.family == entrant) audience.own.insert(entry.name);
    return audience;
}

// viewer/web/site/types.d.ts describes the JSON.
std::string LeagueSite::entrant_page(const std::string& entrant, const std::vector<Pending>& pending,
                                     const std::string& refusal) const {
    json::array attempts;
    for (const Pending& each : pending)
        attempts.push_back(json::object{{"file", each.file}, {"at", each.at}, {"outcome", each.stage}});
    for (const Attempt& each : attempts_of(*league_, entrant))
        attempts.push_back(json::object{{"file", support::printable(each.file)},
                                        {"at", each.at},
                                        {"outcome", each.was_tried ? name_of(each.outcome) : "not_tried"},
                                        {"version", each.version},
                                        {"reason", support::printable_lines(host_paths_.hidden_in(each.reason))}});
    json::array versions;
    for (const Entry& entry : std::views::reverse(entries_)) {
        if (entry.family != entrant) continue;
        const auto row = std::ranges::find(standings_.rows, entry.name, &Standings::Row::name);
        if (row == standings_.rows.end()) continue; // It has joined this very moment.
        json::object metrics;
        for (const auto& [key, mean] : row->metrics) metrics[key] = mean_text(mean);
        versions.push_back(
            json::object{{"name", row->name},
                         {"metrics", std::move(metrics)},
                         {"fault", row->first_fault ? support::printable_lines(row->first_fault->detail) : ""}});
    }
    return pages_->entrant_page(audience_of(entrant).own, {{"name", entrant},
                                                           {"attempts", std::move(attempts)},
                                                           {"versions", std::move(versions)},
                                                           {"refusal", refusal},
                                                           {"maxBytes", max_archive_bytes}});
}

std::string LeagueSite::replay_page(const std::filesystem::path& replay, const Audience& audience) const {
    return page_of_replay(Recording::open(replay, find_rules),
                          {.audience = audience, .host_paths = &host_paths_, .home = "../index.html"});
}

} // namespace arena
