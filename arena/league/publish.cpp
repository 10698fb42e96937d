#include "arena/league/publish.hpp"

#include "arena/games/games.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/pages/replay_page.hpp"
#include "arena/pages/site_folder.hpp"
#include "arena/pages/standings_pages.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "viewer/document.hpp"

#include <algorithm>

namespace arena {
namespace {

/// Results name far more replays than are kept, so the folder is listed once and no result's file is looked for.
std::set<std::string> replays_in(const LeagueFolder& league) {
    std::set<std::string> paths;
    for (const std::string& run : names_in_folder(league / "replays"))
        for (const std::string& name : names_in_folder(league / "replays" / run))
            paths.insert(fmt::format("replays/{}/{}", run, name));
    return paths;
}

/// Nothing if the replay is gone, as a running league may have removed it by now.
std::optional<std::string> stamp_of_replay(const std::string& path, std::uint64_t scripts, bool with_stderr) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(path, error);
    if (error) return std::nullopt;
    return fmt::format("{:016x}-{}-{}", scripts, bytes, with_stderr ? "all" : "no-stderr");
}

std::optional<std::string> page_of_kept_replay(const std::string& path, bool with_stderr) {
    try {
        return page_of_replay(Recording::open(path, find_rules), {.with_stderr = with_stderr, .home = "../index.html"});
    } catch (const support::BadInput& error) {
        if (std::filesystem::exists(path))
            support::complain(fmt::format("warning: a replay is left out: {}", error.what()));
        return std::nullopt;
    }
}

/// The others came from the bots' standard error.
void keep_only_counted_metrics(Standings& standings, const worlds::Rules& rules) {
    for (Standings::Row& row : standings.rows)
        std::erase_if(row.metrics, [&](const MetricMean& metric) {
            return std::ranges::count(rules.counted_metrics, metric.key) == 0;
        });
}

} // namespace

Published publish(const LeagueFolder& league, const std::string& out, bool with_stderr) {
    std::set<std::string> unclaimed = replays_in(league);
    std::vector<Result> kept;
    Report report(league.find_rules(), {.history = true});
    report.on_result = [&](const Result& result) {
        if (unclaimed.erase(result.replay) > 0) kept.push_back(result);
    };
    Standings standings = league_standings(league, report);
    const worlds::Rules& rules = league.find_rules()(league.settings().game);
    standings.game = rules.title;
    if (!with_stderr) keep_only_counted_metrics(standings, rules);
    std::ranges::reverse(kept);
    std::ranges::stable_sort(kept, std::greater(), &Result::ended_at);

    SiteFolder site(std::filesystem::current_path() / out);
    StandingsPages pages(standings, real_path(league.path()).filename(), true);
    Published published{.bots = standings.rows.size()};
    const std::uint64_t scripts = viewer::hash_of_scripts();
    for (const Result& result : kept) {
        const std::string address = replay_address(result.replay);
        const std::optional<std::string> stamp =
            stamp_of_replay(league / result.replay, scripts ^ result.digest, with_stderr);
        if (!stamp) continue;
        if (!site.keep(address, *stamp)) {
            const std::optional<std::string> page = page_of_kept_replay(league / result.replay, with_stderr);
            if (!page) continue;
            site.write(address, *page, *stamp);
            ++published.new_replays;
        }
        pages.add_replay(result, address);
        ++published.replays;
    }
    // Pages come before the links to them, and go after, so a site that is being served has no broken link.
    for (std::size_t row = 0; row < standings.rows.size(); ++row)
        site.write(bot_address(standings.rows[row].name), pages.bot_page(row));
    site.write("index.html", pages.first_page());
    published.removed = site.remove_the_rest();
    return published;
}

} // namespace arena
