#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

namespace tui {
namespace {

constexpr int score_columns = 6;
constexpr int roomy_columns = 44;

/// What all rows share, so that they line up and their bars compare.
struct Scale {
    int rank_columns = 1;
    int name_columns = 0;
    double peak = std::numeric_limits<double>::min();
};

Scale scale_of(const Canvas& canvas, const Snapshot& snapshot) {
    Scale scale{.rank_columns = snapshot.players.size() < 10 ? 1 : 2};
    for (const Snapshot::Player& player : snapshot.players) {
        scale.name_columns =
            std::max(scale.name_columns, std::min(canvas.measure(player.name), (canvas.width() + 1) / 3));
        scale.peak = std::max(scale.peak, player.standing.exact_score());
    }
    for (const std::vector<double>& scores : snapshot.courses.scores)
        for (const double score : scores) scale.peak = std::max(scale.peak, score);
    return scale;
}

void write_time(Canvas& line, const Snapshot::Player& player) {
    if (player.mean_ms == 0) return; // Not timed: an older recording that is cut off has no times.
    const int decimals = player.mean_ms < 1 ? 2 : player.mean_ms < 100 ? 1 : 0;
    line.write_right(fmt::format(" {:4.{}f}ms", player.mean_ms, decimals), {colours::faint});
}

void write_count(Canvas& line, std::int64_t count, std::string_view what, Colour colour) {
    if (count > 0) line.write_right(fmt::format(" {} {}", short_number(count, 3), what), {colour});
}

std::string score_text(const worlds::Standing& standing) {
    if (standing.fraction == 0 || std::abs(standing.score) >= 100)
        return short_number(standing.score, score_columns - 1);
    return fmt::format("{:.{}f}", standing.exact_score(), std::abs(standing.score) < 10 ? 2 : 1);
}

void draw_standing(Canvas line, const Snapshot& snapshot, PlayerId id, const Scale& scale, bool with_skips) {
    const Snapshot::Player& player = snapshot.players[id];
    const bool leads = player.standing.rank == 1;
    line.write(fmt::format("{:>{}} ", player.standing.rank, scale.rank_columns),
               leads ? strong() : Style{colours::faint});
    line.write(std::string{' ', player_letter(id), ' '}, solid(player_colour(id))).write(" ");
    draw_name(line.take_left(scale.name_columns), player.name, {.fg = player_colour(id), .bold = leads});
    line.write(" ").take_right(score_columns).write_right(score_text(player.standing), leads ? strong() : Style{});
    if (player.status != worlds::Status::ok) {
        line.write(name_of(player.status), strong(colours::danger));
        return;
    }
    if (with_skips && player.skips > 0)
        write_count(line, player.skips, "skip", colours::warning);
    else
        draw_bar(line, player.standing.exact_score() / scale.peak, player_colour(id));
}

void draw_details(Canvas line, const Snapshot& snapshot, PlayerId id, const Scale& scale) {
    const Snapshot::Player& player = snapshot.players[id];
    const int history_columns = line.width() * 2 / 5;
    write_time(line, player);
    write_count(line, player.errors, "err", colours::faint);
    write_count(line, player.skips, "skip", colours::warning);
    line.take_left(scale.rank_columns + 1);
    if (id < std::ssize(snapshot.courses.scores))
        draw_sparkline(line.take_left(history_columns), snapshot.courses.scores[id], scale.peak, player_shade(id));
}

} // namespace

int players_rows(const Snapshot& snapshot, int room) {
    const int count = static_cast<int>(snapshot.players.size());
    return 1 + 2 * count <= room ? 1 + 2 * count : std::min(room, 1 + count);
}

void draw_players(Canvas canvas, const Snapshot& snapshot, Layout& layout) {
    const int count = static_cast<int>(snapshot.players.size());
    const Canvas heading = canvas.take_top(1);
    const int shown = std::min(count, canvas.height());
    draw_heading(heading, "Players", strong(colours::ink),
                 shown < count ? fmt::format("top {} of {}", shown, count) : "score");

    // Rows keep their places if all fit; a list that reorders itself is hard to read.
    std::vector<PlayerId> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (shown < count)
        std::ranges::stable_sort(order, {}, [&](PlayerId id) { return snapshot.players[id].standing.rank; });

    const Scale scale = scale_of(canvas, snapshot);
    const bool two_rows = canvas.height() >= 2 * count;
    for (const PlayerId id : std::span(order).first(shown)) {
        layout.targets.push_back(
            {canvas.part(0, 0, canvas.width(), two_rows ? 2 : 1).area(), snapshot.first_seat_of(id)});
        Canvas line = canvas.take_top(1);
        if (two_rows)
            draw_details(canvas.take_top(1), snapshot, id, scale);
        else if (line.width() >= roomy_columns)
            write_time(line, snapshot.players[id]);
        draw_standing(line, snapshot, id, scale, !two_rows);
    }
}

} // namespace tui
