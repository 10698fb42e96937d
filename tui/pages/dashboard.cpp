#include "tui/pages/dashboard.hpp"

#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tui {
namespace {

constexpr std::array<double, 10> speeds{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
constexpr int least_columns_for_sidebar = 56;
constexpr int least_seat_rows = 6;
constexpr Style bar_style{.bg = colours::raised};

double faster(double speed) {
    const auto* const next = std::ranges::upper_bound(speeds, speed);
    return speed == Controls::flat_out || next == speeds.end() ? Controls::flat_out : *next;
}

double slower(double speed) {
    if (speed == Controls::flat_out) return speeds.back();
    const auto* const next = std::ranges::lower_bound(speeds, speed);
    return next == speeds.begin() ? speed : *std::prev(next);
}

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
                                    ? fmt::format("{} scores {}", winner.name, winner.standing.score)
                                    : fmt::format("★ {} wins ★", winner.name);
    const Style style = solid(shared ? colours::ink : player_colour(winners[0]));
    canvas.fill(' ', style);
    canvas.write_centred(fmt::format("{}  {}, turn {}", verdict, end, snapshot.turn()), style);
}

} // namespace

Dashboard::Dashboard(std::unique_ptr<View> view, Controls controls, std::shared_ptr<const Snapshot> snapshot,
                     std::optional<Timeline> timeline)
    : view_(std::move(view)), controls_(std::move(controls)), timeline_(std::move(timeline)) {
    show(std::move(snapshot));
}

void Dashboard::show(std::shared_ptr<const Snapshot> snapshot, std::int64_t seeks) {
    snapshot_ = std::move(snapshot);
    view_->update(*snapshot_);
    if (timeline_) timeline_->reach(snapshot_->turn(), seeks, controls_);
}

void Dashboard::press(Key key) {
    if (key == 'q' || key == 'Q' || finished()) {
        controls_.quit = true;
        return;
    }
    const bool was_helping = std::exchange(helping_, false);
    if (timeline_ && timeline_->press(key, controls_)) return;
    switch (key) {
    case '?': helping_ = !was_helping; break;
    case 'x': pane_enlarged_ = !pane_enlarged_; break;
    case ' ': controls_.paused = !controls_.paused; break;
    case '.':
        controls_.steps += controls_.paused ? 1 : 0;
        controls_.paused = true;
        break;
    case '+':
    case '=': controls_.speed = faster(controls_.speed); break;
    case '-':
    case '_': controls_.speed = slower(controls_.speed); break;
    case '0': controls_.speed = Controls::flat_out; break;
    default: view_->press(key, *snapshot_);
    }
}

void Dashboard::lose_keyboard() {
    controls_.keyboard = false;
    controls_.paused = false;
}

void Dashboard::draw(Canvas canvas) {
    draw_title(canvas.take_top(1));
    draw_keys(canvas.take_bottom(1));
    const Canvas body = canvas;
    if (timeline_) timeline_->draw(canvas.take_bottom(1));
    canvas = canvas.part(1, 0, canvas.width() - 2, canvas.height());
    if (pane_enlarged_ && !finished())
        draw_seat(canvas, *snapshot_, *view_);
    else
        draw_panels(canvas, body);
    if (helping_ && !finished()) draw_help(body, help());
}

void Dashboard::draw_panels(Canvas canvas, const Canvas& body) {
    if (body.width() >= least_columns_for_sidebar) {
        draw_sidebar(canvas.take_right(std::clamp(body.width() / 3, body.width() < 80 ? 24 : 29, 52)));
        canvas.take_right(2);
    } else {
        draw_players(canvas.take_bottom(players_rows(*snapshot_, body.height() / 4)), *snapshot_);
    }
    Canvas events =
        canvas.take_bottom(body.height() < 14 ? 1 : std::clamp(body.height() / 4, 4, 12) - (timeline_ ? 1 : 0));
    view_->draw(canvas, *snapshot_);
    if (events.height() > 1) draw_events(events, *snapshot_, *view_);
    if (snapshot_->over()) draw_result(events.row(0), *snapshot_);
}

void Dashboard::draw_title(Canvas line) const {
    draw_turn(line, snapshot_->title, snapshot_->turn(), snapshot_->turn_limit);
    const std::string speed =
        controls_.speed == Controls::flat_out ? "flat out" : fmt::format("{:g}/s", controls_.speed);
    if (snapshot_->over())
        line.write("  game over", strong());
    else if (timeline_ && timeline_->at_end())
        line.write("  the recording stops here", strong(colours::warning));
    else if (controls_.paused)
        line.write("  ").write(" paused ", solid(colours::warning)).write(" " + speed, {colours::faint});
    else
        line.write("  ▶ " + speed, {colours::good});
    line.write("  ");

    if (const auto& wait = snapshot_->wait) {
        const std::string others = wait->seats.size() > 1 ? fmt::format(" and {} more", wait->seats.size() - 1) : "";
        const Style style = strong(colours::warning);
        line.write_right(fmt::format("{}, {:.1f} s ", others, wait->waited.count()), style);
        line.write_right("waiting for " + view_->seat_name(wait->seats.front(), *snapshot_), style);
    } else if (const std::string seed = fmt::format("seed {} ", snapshot_->seed); line.measure(seed) <= line.width()) {
        line.write_right(seed, {colours::faint});
    }
}

void Dashboard::draw_sidebar(Canvas canvas) const {
    const int gap = canvas.height() >= 28 ? 1 : 0;
    const int roster_rows = view_->roster_rows(*snapshot_);
    const int room = std::max(canvas.height() - least_seat_rows - 2 * gap, canvas.height() / 2);
    draw_players(canvas.take_top(players_rows(*snapshot_, room - std::min(roster_rows, room * 2 / 5))), *snapshot_);
    canvas.take_top(gap);
    if (roster_rows > 0) {
        view_->draw_roster(canvas.take_top(std::min(roster_rows, canvas.height() - least_seat_rows - gap)), *snapshot_);
        canvas.take_top(gap);
    }
    draw_seat(canvas, *snapshot_, *view_);
}

void Dashboard::draw_keys(Canvas line) const {
    line.fill(' ', bar_style);
    if (!controls_.keyboard) return;
    if (finished()) {
        line.write(" Press any key to leave", strong());
        return;
    }
    const HelpLine space{"space", controls_.paused ? "play " : "pause"};
    const HelpLine speed{"+/-", "speed"};
    const HelpLine follow{"tab", "follow"};
    const HelpLine view{"v", "view"};
    const HelpLine pane{"x", pane_enlarged_ ? "back" : "pane"};
    if (timeline_)
        draw_hints(line, {space, {", .", "step"}, {"[ ]", "jump"}, follow, view, pane, {"g", "go to"}, speed});
    else
        draw_hints(line, {space, {".", "step"}, speed, follow, view, pane});
}

std::vector<HelpLine> Dashboard::help() const {
    std::vector<HelpLine> lines{{"space  .", "pause or play; play one turn"},
                                {"+  -  0", "faster; slower; flat out"},
                                {"x  q", "enlarge the bot's pane; quit, with no score"}};
    if (timeline_) lines = Timeline::help();
    std::ranges::copy(view_->help(), std::back_inserter(lines));
    return lines;
}

} // namespace tui
