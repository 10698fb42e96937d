#include "tui/widgets/charts.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tui {
namespace {

constexpr int count_columns = 7;

struct CountRow {
    std::string name;
    std::vector<std::int64_t> counts; ///< By player.

    bool empty() const { return std::ranges::count(counts, 0) == std::ssize(counts); }
};

std::vector<CountRow> count_rows(const Snapshot& snapshot, const worlds::Metrics& metrics) {
    std::vector<CountRow> rows;
    for (const std::string& name : snapshot.metric_names) {
        CountRow& row = rows.emplace_back(CountRow{name});
        std::ranges::replace(row.name, '_', ' ');
        for (const worlds::NamedValues& values : metrics.players) {
            const auto found = std::ranges::find(values, name, &worlds::NamedValues::value_type::first);
            row.counts.push_back(found == values.end() ? 0 : std::get<std::int64_t>(found->second));
        }
    }
    return rows;
}

/// One bar, split among the players by their shares.
void draw_shares(Canvas line, const std::vector<std::int64_t>& counts) {
    double total = 0;
    for (const std::int64_t count : counts) total += std::abs(static_cast<double>(count));
    line.fill(U'·', {colours::rule});
    double before = 0;
    for (PlayerId player = 0; total > 0 && player < std::ssize(counts); ++player) {
        const auto start = static_cast<int>(std::lround(before / total * line.width()));
        before += std::abs(static_cast<double>(counts[player]));
        const auto end = static_cast<int>(std::lround(before / total * line.width()));
        line.part(start, 0, end - start, 1)
            .fill(line.abilities().colours > 0 ? U'━' : player_letter(player), {player_shade(player)});
    }
}

void draw_match_metrics(Canvas canvas, const worlds::NamedValues& metrics) {
    draw_heading(canvas.take_top(1), "Figures");
    for (const auto& [name, value] : metrics)
        canvas.take_top(1)
            .write(name + "  ", {colours::faint})
            .write_right(std::visit([](const auto& held) { return fmt::format("{}", held); }, value));
}

} // namespace

int figures_rows(const Snapshot& snapshot) {
    const auto rows = static_cast<int>(snapshot.metric_names.empty() ? snapshot.world->metrics().match.size()
                                                                     : snapshot.metric_names.size());
    return rows == 0 ? 0 : 1 + rows;
}

void draw_figures(Canvas canvas, const Snapshot& snapshot) {
    const worlds::Metrics metrics = snapshot.world->metrics();
    if (snapshot.metric_names.empty()) return draw_match_metrics(canvas, metrics.match);
    std::vector<CountRow> rows = count_rows(snapshot, metrics);
    int name_columns = 0;
    for (const CountRow& row : rows) name_columns = std::max(name_columns, canvas.measure(row.name));
    // Where rows are short, those with nothing to tell go first.
    for (auto index = std::ssize(rows) - 1; index >= 0 && std::ssize(rows) >= canvas.height(); --index)
        if (rows[index].empty()) rows.erase(rows.begin() + index);
    const int shown =
        std::clamp((canvas.width() - name_columns) / count_columns, 1, static_cast<int>(snapshot.players.size()));

    Canvas heading = canvas.take_top(1);
    for (PlayerId player = shown - 1; player >= 0; --player)
        heading.take_right(player == 0 ? 2 : count_columns)
            .write_right(std::string{player_letter(player)}, strong(player_colour(player)));
    draw_heading(heading, std::ssize(rows) > canvas.height()
                              ? fmt::format("Figures, {} of {}", canvas.height(), rows.size())
                              : "Figures");
    for (const CountRow& row : rows) {
        Canvas line = canvas.take_top(1);
        for (PlayerId player = shown - 1; player >= 0; --player)
            line.take_right(count_columns)
                .write_right(short_number(row.counts[player], count_columns - 1),
                             {row.counts[player] == 0 ? colours::rule : colours::ink});
        line.take_left(name_columns + 1).write(row.name, {colours::faint});
        if (line.width() >= 4) draw_shares(line, row.counts);
    }
}

} // namespace tui
