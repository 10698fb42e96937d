// Where the dashboard puts its panels, in a window of any size.

#include "tui/pages/dashboard.hpp"
#include "tui/widgets/charts.hpp"
#include "tui/widgets/frames.hpp"
#include "tui/widgets/overlay.hpp"
#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui {
namespace {

constexpr int least_columns_for_sidebar = 56;
constexpr int least_seat_rows = 6;
constexpr int least_chart_rows = 7;
constexpr int most_chart_rows = 15;

void draw_result(Canvas canvas, const Snapshot& snapshot) {
    std::vector<PlayerId> winners;
    for (PlayerId id = 0; id < std::ssize(snapshot.players); ++id)
        if (snapshot.players[id].standing.rank == 1) winners.push_back(id);
    const bool shared = winners.size() != 1;
    const Snapshot::Player& winner = snapshot.players[shared ? 0 : winners[0]];
    std::string end(snapshot.world->progress().end);
    std::ranges::replace(end, '_', ' ');

    const std::string verdict = shared ? std::string(winners.empty() ? "No bot played" : "A draw")
                                : snapshot.players.size() == 1
                                    ? fmt::format("{} scores {}", winner.name, winner.standing.exact_score())
                                    : fmt::format("★ {} wins ★", winner.name);
    const Style style = solid(shared ? colours::ink : player_colour(winners[0]));
    canvas.fill(' ', style);
    canvas.write_centred(fmt::format("{}  {}, turn {}", verdict, end, snapshot.turn()), style);
}

} // namespace

Canvas Dashboard::panel(Canvas canvas) const { return framed_ ? draw_frame(canvas) : canvas; }

const Courses& Dashboard::courses() const {
    return timeline_ && timeline_->last_turn() > 0 ? timeline_->outline().courses : snapshot_->courses;
}

void Dashboard::draw_sheet(Canvas canvas, const Canvas& body) {
    framed_ = Frames(body).shown();
    if (!framed_) canvas = canvas.part(1, 0, canvas.width() - 2, canvas.height());
    if (sheet_ == Sheet::game)
        draw_game(canvas, body);
    else if (sheet_ == Sheet::bot)
        draw_bot(canvas);
    else
        draw_statistics(canvas);
}

void Dashboard::draw_game(Canvas canvas, const Canvas& body) {
    if (body.width() >= least_columns_for_sidebar) {
        draw_sidebar(canvas.take_right(std::clamp(body.width() / 3, body.width() < 80 ? 24 : 29, 64)));
        canvas.take_right(framed_ ? 0 : 2);
    } else {
        draw_players(canvas.take_bottom(players_rows(*snapshot_, body.height() / 4)), *snapshot_, layout_);
    }
    const int lower_rows = framed_              ? std::clamp(canvas.height() - 34, 8, 16)
                           : body.height() < 14 ? 1
                                                : std::clamp(body.height() / 4, 4, 8) - (timeline_ ? 1 : 0);
    Canvas events = canvas.take_bottom(lower_rows);
    // Any bot of the team keeps it, so that it does not come and go with the camera.
    const bool has_log = std::ranges::any_of(snapshot_->seats, [&](const Snapshot::Seat& seat) {
        return !seat.log.empty() && seat.player == snapshot_->seats[view_->followed()].player;
    });
    if (framed_ && has_log) draw_log_panel(panel(events.take_right(events.width() / 2)));
    events = panel(events);

    view_->draw(panel(canvas), *snapshot_, layout_);
    for (const Viewport& viewport : layout_.viewports) {
        if (shows_marks_) draw_marks(canvas, viewport, *snapshot_, view_->followed());
        if (inspected_) draw_cursor(canvas, viewport, *inspected_);
    }
    if (events.height() > 1) draw_events(events, *snapshot_, *view_, layout_);
    if (snapshot_->over()) draw_result(framed_ ? canvas.row(canvas.height() - 1) : events.row(0), *snapshot_);
}

void Dashboard::draw_sidebar(Canvas canvas) {
    // Each panel is followed by the bottom of its frame, by a blank row, or in a low window by nothing.
    const int gap = framed_ || canvas.height() >= 28 ? 1 : 0;
    const auto next_panel = [&](int rows) {
        const Canvas outer = canvas.take_top(rows + gap);
        return framed_ ? draw_frame(outer) : outer.part(0, 0, outer.width(), rows);
    };
    const int room = std::max(canvas.height() - least_seat_rows - 3 * gap, canvas.height() / 2);
    int roster = view_->roster_rows(*snapshot_);
    const int players =
        players_rows(*snapshot_, std::min(room - std::min(roster, room * 2 / 5), framed_ ? room / 3 : room));
    roster = std::min({roster, canvas.height() - players - least_seat_rows - 2 * gap, framed_ ? room / 3 : room});
    // The chart and then the figures get what the bot's pane can spare. Without frames, that has the log too.
    const int spare = canvas.height() - players - gap - (roster > 0 ? roster + gap : 0) - (framed_ ? 10 : 12) - gap;
    int figures = std::min(figures_rows(*snapshot_), spare - least_chart_rows - gap);
    if (figures < std::min(figures_rows(*snapshot_), 4)) figures = 0;
    figures = std::max(figures, 0);
    const int chart = std::min(spare - (figures > 0 ? figures + gap : 0), most_chart_rows);

    draw_players(next_panel(players), *snapshot_, layout_);
    if (chart >= least_chart_rows) draw_score_chart(next_panel(chart), courses(), snapshot_->turn(), layout_);
    if (figures > 0) draw_figures(next_panel(figures), *snapshot_);
    if (roster > 0) view_->draw_roster(next_panel(roster), *snapshot_, layout_);
    draw_seat(panel(canvas), *snapshot_, *view_, !framed_);
}

void Dashboard::draw_bot(Canvas canvas) {
    const bool silent = snapshot_->seats[view_->followed()].log.empty();
    draw_log_panel(panel(canvas.take_bottom(silent ? 3 : canvas.height() * 3 / 5)));
    draw_seat(panel(canvas), *snapshot_, *view_, false);
}

void Dashboard::draw_statistics(Canvas canvas) {
    if (const int figures = figures_rows(*snapshot_); figures > 0 || framed_) {
        const int columns = (framed_ ? 44 : 20) + 7 * static_cast<int>(snapshot_->players.size());
        Canvas side = canvas.take_right(std::min(columns, canvas.width() / 2));
        canvas.take_right(framed_ ? 0 : 2);
        const int gap = framed_ ? 1 : 0;
        const int players = players_rows(*snapshot_, std::max(side.height() - figures - 2 * gap, side.height() / 3));
        draw_players(panel(side.take_top(players + gap)), *snapshot_, layout_);
        const bool room_for_events = side.height() - figures - gap >= least_seat_rows;
        if (figures > 0)
            draw_figures(panel(side.take_top(room_for_events ? figures + gap : side.height())), *snapshot_);
        if (side.height() > 1) draw_events(panel(side), *snapshot_, *view_, layout_);
    }
    draw_time_chart(panel(canvas.take_bottom(canvas.height() * 2 / 5)), courses(), snapshot_->turn(), layout_);
    draw_score_chart(panel(canvas), courses(), snapshot_->turn(), layout_);
}

void Dashboard::draw_log_panel(Canvas canvas) {
    const Snapshot::Seat& seat = snapshot_->seats[view_->followed()];
    Canvas heading = canvas.take_top(1);
    log_area_ = canvas.area();
    log_scroll_ = draw_log(canvas, seat, log_scroll_);
    heading.write("Log of ", strong(colours::ink));
    draw_heading(heading, view_->seat_name(view_->followed(), *snapshot_), strong(player_colour(seat.player)),
                 log_scroll_ > 0 ? fmt::format("{} more ↓", log_scroll_) : "");
    if (!seat.log.empty()) return;
    const bool recorded = !timeline_ || timeline_->outline().has_log;
    canvas.write_wrapped(recorded ? "Nothing on standard error so far." : "This replay holds no standard error.",
                         {colours::faint});
}

} // namespace tui
