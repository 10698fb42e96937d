#include "arena/standings/query_text.hpp"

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

std::string brief(double number) {
    const double size = std::abs(number);
    if (size >= 1e9 || (size < 0.01 && size > 0)) return fmt::format("{:.3g}", number);
    return fmt::format("{:.{}f}", number, size >= 1000 || size == 0 ? 0 : size >= 10 ? 1 : 2);
}

std::string mean_text(const Standings::Row& row, const std::string& key) {
    const auto metric = std::ranges::find(row.metrics, key, &MetricMean::key);
    return metric == row.metrics.end() ? "-" : brief(metric->mean);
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
    std::string text = keys.empty() ? "" : "\nMetrics, as means for a game:";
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
                table[row].push_back(mean_text(standings.rows[row - 1], *key));
        }
        const std::string alignment = "><" + std::string(table[0].size() - 2, '>');
        text += '\n' + support::format_table(alignment, std::move(table));
    }
    return text;
}

std::string breakdown_text(const Standings& standings) {
    if (!standings.breakdown) return {};
    std::string text;
    for (const Standings::Group& group : standings.breakdown->groups) {
        std::vector<support::TableRow> table{{"BOT", "GAMES", "W-D-L", "WIN%", "95% INTERVAL", "MEAN SCORE"}};
        for (const auto& [name, counts, mean_score, interval] : group.rows)
            table.push_back(
                {support::excerpt(name, max_label_length), fmt::to_string(counts.games),
                 fmt::format("{}-{}-{}", counts.wins, counts.draws, counts.losses),
                 interval ? fmt::format("{:.1f}", *counts.overall.win_rate() * 100) : "-",
                 interval ? fmt::format("{:.1f} to {:.1f}", interval->first * 100, interval->second * 100) : "",
                 brief(mean_score)});
        text += fmt::format("\n{} {}: {} game{}\n{}", support::printable(standings.breakdown->path),
                            group.value ? "= " + support::excerpt(worlds::to_string(*group.value)) : "is not there",
                            group.games, group.games == 1 ? "" : "s",
                            support::format_table("<>>>>>", std::move(table), "  "));
    }
    return text;
}

std::string worst_text(const Standings& standings) {
    if (!standings.worst) return {};
    const auto& [name, by_score, seeds] = *standings.worst;
    if (seeds.empty()) return fmt::format("\nOn no seed did {} fall short of its rating.\n", support::printable(name));
    std::string text = fmt::format("\nThe worst seeds of {}:\n", support::printable(name));
    std::vector<std::uint32_t> distinct; // One seed may have been played in several rounds.
    for (const Standings::Worst::Seed& seed : seeds) {
        if (std::ranges::count(distinct, seed.seed) == 0) distinct.push_back(seed.seed);
        text += by_score ? fmt::format("\nSeed {}: it scored {}, and {} was expected\n", seed.seed, brief(seed.got),
                                       brief(seed.expected))
                         : fmt::format("\nSeed {}: {:.3g} of {} points against {}, and {:.2f} were expected\n",
                                       seed.seed, seed.got, seed.games,
                                       support::excerpt(fmt::to_string(fmt::join(seed.opponents, ", ")), 200),
                                       seed.expected);
        if (!seed.replay.empty())
            text += "  arena replay " + support::shell_quoted(seed.replay) + '\n';
        else if (!seed.command.empty())
            text += "  " + seed.command + '\n';
    }
    return text + fmt::format("\nTo play them in a batch: --seeds {}\n", fmt::join(distinct, ","));
}

} // namespace arena
