#include "tui/pages/dashboard.hpp"

#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace tui {
namespace {

constexpr std::array<double, 10> speeds{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
constexpr int least_rows_for_tall_timeline = 30;
constexpr int rows_per_wheel_step = 3;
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

} // namespace

Dashboard::Dashboard(std::unique_ptr<View> view, Controls controls, std::shared_ptr<const Snapshot> snapshot,
                     std::optional<Timeline> timeline)
    : view_(std::move(view)), controls_(std::move(controls)), timeline_(std::move(timeline)) {
    show(std::move(snapshot));
}

void Dashboard::show(std::shared_ptr<const Snapshot> snapshot, std::int64_t seeks) {
    if (snapshot_ && snapshot->turn() != snapshot_->turn()) log_scroll_ = 0;
    snapshot_ = std::move(snapshot);
    view_->update(*snapshot_);
    if (timeline_) timeline_->reach(snapshot_->turn(), seeks, controls_);
}

void Dashboard::show_present(std::shared_ptr<const Snapshot> snapshot, std::vector<Outline::Highlight> highlights,
                             std::int64_t seeks) {
    timeline_->extend(snapshot->turn(), snapshot->over(), {std::move(highlights), snapshot->courses});
    const std::shared_ptr<const Snapshot> before = snapshot_;
    show(std::move(snapshot), seeks);
    // The log of a bot that has just crashed says why.
    for (SeatId seat = 0; seat < std::ssize(snapshot_->seats); ++seat) {
        const Snapshot::Seat& shown = snapshot_->seats[seat];
        const auto has_crashed = [&](const Snapshot& at) {
            return at.players[shown.player].status == worlds::Status::crashed;
        };
        if (shown.attendance == worlds::Attendance::gone && has_crashed(*snapshot_) && !has_crashed(*before))
            return view_->follow_seat(seat, *snapshot_);
    }
}

void Dashboard::tell(MessageBox box) {
    note_.clear();
    box_ = std::move(box);
    controls_.paused = controls_.keyboard;
}

void Dashboard::warn(MessageBox box) {
    warning_ = box.title();
    tell(std::move(box));
}

void Dashboard::press(Key key) {
    note_.clear();
    if (box_ && box_->scroll(key)) return;
    const bool closes_box = std::exchange(box_, std::nullopt).has_value();
    const bool is_done = is_live() && snapshot_->over() && !closes_box && help_page_ == 0 && !timeline_->typing();
    if (key == 'q' || key == 'Q' || (key == keys::enter && is_done)) {
        controls_.quit = true;
        return;
    }
    if (is_live() && !timeline_->typing() && (key == 'r' || key == 'w')) {
        ++(key == 'r' ? controls_.restarts : controls_.saves);
        return;
    }
    if (closes_box) return;
    const int help_page = std::exchange(help_page_, 0);
    const auto toggle = [&](Sheet sheet) { sheet_ = sheet_ == sheet ? Sheet::game : sheet; };
    if (timeline_ && timeline_->press(key, controls_)) return;
    if (sheet_ == Sheet::bot && (key == keys::up || key == keys::down)) return scroll_log(key == keys::up ? 1 : -1);
    switch (key) {
    case '?': help_page_ = help_page > 0 && help_page >= help_pages_ ? 0 : help_page + 1; break;
    case 'x': toggle(Sheet::bot); break;
    case 's': toggle(Sheet::statistics); break;
    case 'k': shows_marks_ = !shows_marks_; break;
    case keys::escape:
        if (help_page > 0) break;
        sheet_ = Sheet::game;
        inspected_.reset();
        break;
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

void Dashboard::point(Mouse mouse) {
    if (box_ || std::exchange(help_page_, 0) > 0 || (timeline_ && timeline_->typing())) return;
    if (mouse.action == Mouse::Action::click) return click(mouse.at);
    const int way = mouse.action == Mouse::Action::wheel_up ? -1 : 1;
    if (log_area_.holds(mouse.at))
        scroll_log(-way * rows_per_wheel_step);
    else if (timeline_)
        timeline_->step(way, controls_);
}

void Dashboard::click(Point at) {
    inspected_.reset();
    for (const Layout::Target& target : std::views::reverse(layout_.targets)) {
        if (!target.area.holds(at)) continue;
        if (target.seat != worlds::no_seat) view_->follow_seat(target.seat, *snapshot_);
        if (target.turn && timeline_) {
            timeline_->seek(*target.turn, controls_);
            controls_.paused |= target.seat != worlds::no_seat; // An event is there to be looked at.
        }
        return;
    }
    for (const Viewport& viewport : layout_.viewports)
        if (const std::vector<Coordinates> cells = viewport.cells_at(at); !cells.empty())
            inspected_ = view_->pick(cells, *snapshot_);
}

void Dashboard::lose_keyboard() {
    controls_.keyboard = false;
    controls_.paused = false;
}

void Dashboard::draw(Canvas canvas) {
    layout_ = {};
    log_area_ = {};
    draw_title(canvas.take_top(1));
    draw_keys(canvas.take_bottom(1));
    const Canvas body = canvas;
    if (timeline_) timeline_->draw(canvas.take_bottom(body.height() >= least_rows_for_tall_timeline ? 2 : 1), layout_);
    draw_sheet(canvas, body);
    if (help_page_ > 0) draw_help_page(body);
    if (box_) box_->draw(body);
}

void Dashboard::draw_title(Canvas line) const {
    draw_turn(line, snapshot_->title, snapshot_->turn(),
              timeline_ && !is_live() ? timeline_->last_turn() : snapshot_->turn_limit);
    const std::string speed =
        controls_.speed == Controls::flat_out ? "flat out" : fmt::format("{:g}/s", controls_.speed);
    if (snapshot_->over())
        line.write("  game over", strong());
    else if (timeline_ && timeline_->at_end() && !is_live())
        line.write("  the recording stops here", strong(colours::warning));
    else if (controls_.paused)
        line.write("  ").write(" paused ", solid(colours::warning)).write(" " + speed, {colours::faint});
    else
        line.write("  ▶ " + speed, {colours::good});
    line.write("  ");
    if (is_live() && !timeline_->at_end()) line.write("rewound  ", strong(colours::warning));
    if (!warning_.empty()) line.write(fmt::format(" {} ", warning_), solid(colours::danger));

    if (const auto& wait = snapshot_->wait) {
        const std::string others = wait->seats.size() > 1 ? fmt::format(" and {} more", wait->seats.size() - 1) : "";
        const Style style = strong(colours::warning);
        line.write_right(fmt::format("{}, {:.1f} s ", others, wait->waited.count()), style);
        line.write_right("waiting for " + view_->seat_name(wait->seats.front(), *snapshot_), style);
    } else if (const std::string seed = fmt::format("seed {} ", snapshot_->seed); line.measure(seed) <= line.width()) {
        line.write_right(seed, {colours::faint});
    }
}

void Dashboard::draw_keys(Canvas line) const {
    line.fill(' ', bar_style);
    if (!controls_.keyboard) return;
    if (!note_.empty()) {
        line.write(" ").write(note_, strong(colours::good));
        return;
    }
    if (inspected_ && sheet_ == Sheet::game) return draw_inspection(line);
    std::vector<HelpLine> hints{{"space", controls_.paused ? "play " : "pause"}, {timeline_ ? ", ." : ".", "step"}};
    const std::vector<HelpLine> of_live_match{{"r", "play again"}, {"w", "save"}};
    const bool leads = is_live() && !timeline_->grows() && sheet_ == Sheet::game;
    if (leads) hints.insert(hints.begin(), of_live_match.begin(), of_live_match.end());
    if (timeline_ && !timeline_->grows()) hints.push_back({"e E", "event"});
    if (sheet_ != Sheet::game) hints.push_back({"esc", "back"});
    if (sheet_ == Sheet::bot) hints.push_back({"↑ ↓", "scroll"});
    hints.push_back({"tab", "follow"});
    if (sheet_ == Sheet::game) {
        hints.insert(hints.end(), {{"v", "view"}, {"s", "stats"}, {"x", "log"}});
        std::ranges::copy(view_->hints(), std::back_inserter(hints));
    }
    hints.push_back({"+/-", "speed"});
    if (is_live() && !leads) hints.insert(hints.end(), of_live_match.begin(), of_live_match.end());
    if (timeline_) hints.insert(hints.end(), {{"[ ]", "jump"}, {"g", "go to"}});
    draw_hints(line, hints);
}

void Dashboard::draw_inspection(Canvas line) const {
    line.write_right(" close ", {colours::faint}).write_right(" esc", strong());
    line.write(" ").write(view_->describe_cell(*inspected_, *snapshot_), strong());
    for (const Snapshot::Mark& mark : snapshot_->marks)
        if (mark.at == *inspected_)
            line.write(fmt::format("  ◆ {}", mark.text.empty() ? "marked" : mark.text),
                       {player_colour(snapshot_->seats[mark.seat].player)});
}

void Dashboard::draw_help_page(Canvas body) {
    std::vector<HelpLine> shared{{"space  .", "pause or play; play one turn"}, {"+  -  0", "faster; slower; flat out"}};
    if (timeline_) shared = Timeline::help();
    if (is_live())
        shared.insert(shared.end(), {{"r", "play this seed again, with the bots as their files are now"},
                                     {"w", "save the match as a replay, in a new file"}});
    shared.insert(shared.end(), {{"click", "on a bot: follow it; on a cell: say what it holds"},
                                 {"x", "the followed bot's pane and log, in the whole window"},
                                 {"s", "scores, answer times and figures, likewise"},
                                 {"k", "hide or show the marks that bots draw"},
                                 {"q", timeline_ && !timeline_->grows() ? "quit" : "quit, with no score"}});
    const std::vector<HelpLine> own = view_->help();
    help_pages_ = std::ssize(shared) + std::ssize(own) + 3 <= body.height() ? 1 : 2;
    if (help_pages_ == 2)
        return help_page_ == 1 ? draw_help(body, shared, "Help: press ? again for more")
                               : draw_help(body, own, "Help: this game");
    shared.emplace_back();
    shared.insert(shared.end(), own.begin(), own.end());
    draw_help(body, shared);
}

} // namespace tui
