#include "arena/printing/query_text.hpp"

#include "arena/printing/figures.hpp"
#include "support/shell.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "worlds/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

constexpr std::size_t max_label_length = 28;

std::string metric_text(const Standings::Row& row, const std::string& key) {
    const auto metric = std::ranges::find(row.metrics, key, &MetricMean::key);
    return metric == row.metrics.end() ? "-" : mean_text(metric->mean);
}

/// Groups by solvers. A case shows its scores too.
std::string solo_breakdown_text(const Standings& standings) {
    const auto& [path, groups, is_by_case] = *standings.breakdown;
    const bool shows_scores = is_by_case || !standings.cases->is_relative;
    const bool shows_relative = standings.cases->is_relative;
    std::vector<support::TableRow> table{{support::upper_case(path)}};
    if (!is_by_case) table[0].emplace_back("MATCHES");
    for (const Standings::Row& row : standings.rows) {
        table[0].push_back(support::excerpt(row.name, max_label_length));
        if (shows_scores && shows_relative) table[0].emplace_back();
    }
    for (const Standings::Group& group : groups) {
        support::TableRow& line = table.emplace_back(support::TableRow{title_of(group)});
        if (!is_by_case) line.push_back(fmt::to_string(group.games));
        for (const Standings::Row& row : standings.rows) {
            const auto own = std::ranges::find(group.rows, row.name, &Standings::Group::Row::name);
            const bool played = own != group.rows.end();
            if (shows_scores) line.push_back(!played ? "" : group_score_text(*own));
            if (shows_relative) line.push_back(played ? relative_text(own->relative) : "");
        }
    }
    const std::string alignment = '<' + std::string(table[0].size() - 1, '>');
    return fmt::format("\n{}:\n{}",
                       !shows_relative ? "Scores"
                       : shows_scores  ? "Scores and relative scores"
                                       : "Relative scores",
                       support::format_table(alignment, std::move(table)));
}

std::string shortfall_text(const Standings::Worst& worst, const Standings::Worst::Seed& seed) {
    if (!worst.by_score)
        return fmt::format("{:.3g} of {} points against {}, and {:.2f} were expected", seed.got, seed.games,
                           support::excerpt(fmt::to_string(fmt::join(seed.opponents, ", ")), 200), seed.expected);
    if (seed.failed) return "it failed";
    if (!worst.against_best)
        return fmt::format("it scored {}, and {} was expected", mean_text(seed.got), mean_text(seed.expected));
    return fmt::format("it scored {}, and the best is {}{}", score_text(seed.got), score_text(seed.expected),
                       seed.relative ? fmt::format(" (relative {})", relative_text(seed.relative)) : "");
}

} // namespace

std::string metrics_text(const Standings& standings) {
    constexpr std::size_t room = 80 - 6;
    std::vector<std::string> keys;
    std::size_t longest_name = 0;
    for (const Standings::Row& row : standings.rows) {
        longest_name = std::max(longest_name, support::excerpt(row.name, max_label_length).size());
        for (const MetricMean& metric : row.metrics)
            if (metric.mean != 0 && keys.size() < MetricSums::max_keys && std::ranges::count(keys, metric.key) == 0)
                keys.push_back(metric.key);
    }
    std::string text = keys.empty() ? "" : "\nMetrics, as means for a match:";
    for (auto key = keys.begin(); key != keys.end();) { // In as many blocks as it takes to fit 80 columns.
        std::vector<support::TableRow> table{{"#", "BOT"}};
        for (const Standings::Row& row : standings.rows)
            table.push_back({fmt::to_string(table.size()), support::excerpt(row.name, max_label_length)});
        for (std::size_t width = longest_name; key != keys.end(); ++key) {
            const std::string heading = support::excerpt(*key, max_label_length);
            width += std::max<std::size_t>(heading.size(), 9) + 2;
            if (width > room && table[0].size() > 2) break;
            table[0].push_back(heading);
            for (std::size_t row = 1; row < table.size(); ++row)
                table[row].push_back(metric_text(standings.rows[row - 1], *key));
        }
        const std::string alignment = "><" + std::string(table[0].size() - 2, '>');
        text += '\n' + support::format_table(alignment, std::move(table));
    }
    return text;
}

std::string breakdown_text(const Standings& standings) {
    if (!standings.breakdown) return {};
    if (standings.cases) return solo_breakdown_text(standings);
    std::string text;
    for (const Standings::Group& group : standings.breakdown->groups) {
        std::vector<support::TableRow> table{{"BOT", "MATCHES", "W-D-L", "WIN%", "95% INTERVAL", "MEAN SCORE"}};
        for (const auto& [name, counts, mean_score, interval, relative] : group.rows)
            table.push_back({support::excerpt(name, max_label_length), fmt::to_string(counts.games),
                             fmt::format("{}-{}-{}", counts.wins, counts.draws, counts.losses),
                             interval ? percent_text(counts.overall.win_rate(), 1) : "-",
                             interval ? share_interval_text(*interval) : "", mean_text(mean_score)});
        text += fmt::format("\n{} {}: {} match{}\n{}", support::printable(standings.breakdown->path),
                            group.value ? "= " + support::excerpt(worlds::to_string(*group.value)) : "is not there",
                            group.games, group.games == 1 ? "" : "es",
                            support::format_table("<>>>>>", std::move(table), "  "));
    }
    return text;
}

std::string worst_text(const Standings& standings) {
    if (!standings.worst) return {};
    const auto& [name, by_score, against_best, seeds, seeds_decide] = *standings.worst;
    if (seeds.empty())
        return fmt::format("\nOn no seed did {} fall short of {}.\n", support::printable(name),
                           against_best ? "the best" : "its rating");
    std::string text = fmt::format("\nThe worst seeds of {}:\n", support::printable(name));
    std::vector<worlds::Seed> distinct; // One seed may have been played in several rounds.
    for (const Standings::Worst::Seed& seed : seeds) {
        if (std::ranges::count(distinct, seed.seed) == 0) distinct.push_back(seed.seed);
        const bool is_named = !seed.name.empty() && seed.name != fmt::to_string(seed.seed);
        text += fmt::format("\nSeed {}{}: {}\n", seed.seed, is_named ? ", " + support::excerpt(seed.name) : "",
                            shortfall_text(*standings.worst, seed));
        if (!seed.replay.empty())
            text += "  arena replay " + support::shell_quoted(seed.replay) + '\n';
        else if (!seed.command.empty() && seeds_decide)
            text += "  " + seed.command + '\n';
    }
    if (!seeds_decide)
        return text + "\nThe referee was not sent these seeds, so only a replay shows such a match again.\n";
    return text + fmt::format("\nTo play them in a batch: --seeds {}\n", fmt::join(distinct, ","));
}

} // namespace arena
