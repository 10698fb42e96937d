#include "tui/eight_d/view.hpp"

#include "support/text.hpp"
#include "tui/eight_d/grids.hpp"
#include "tui/eight_d/overview.hpp"
#include "tui/eight_d/roster.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::eight_d {
namespace {

using protocol::eight_d::axis_count;
using protocol::eight_d::axis_letter;

/// A bot that keeps the match waiting for this long draws the camera, so that its log can be read.
constexpr std::chrono::seconds suspicious_wait{2};
constexpr int least_rows_for_legend = 16;
constexpr int least_columns_for_zone_legend = 44;
constexpr int least_columns_for_both = 84;

const World& world_of(const Snapshot& snapshot) { return dynamic_cast<const World&>(*snapshot.world); }

enum class ViewKind : std::uint8_t { planes, slice, overview };

void draw_legend(Canvas line, ViewKind view_kind) {
    constexpr Style note{colours::faint};
    if (view_kind == ViewKind::overview) {
        line.write("·3·", {colours::ink}).write(" steps to the nearest enemy  ", note);
        line.write("·×·", strong(colours::danger)).write(" fight", note);
        return;
    }
    line.write("A0", solid(player_colour(0))).write(view_kind == ViewKind::slice ? " in slice  " : " in plane  ", note);
    line.write("A0", {player_colour(0)}).write(" off it  ░ filled  ", note);
    line.write("▒", {player_shade(0)}).write(" placed", note);
}

std::string content_of(const World& world, Position at) {
    if (const std::optional<SeatId> id = world.occupant(at))
        return fmt::format("{}, health {}{}", world.tag_of(*id), world.bots()[*id].health,
                           world.bots()[*id].charged ? ", with a damage bonus" : "");
    const worlds::eight_d::Cell cell = world.terrain().at(at);
    if (cell.matter == worlds::eight_d::Matter::air) return "air";
    return fmt::format("filled{}, label \"{}\"", cell.team ? fmt::format(" by team {}", player_letter(*cell.team)) : "",
                       support::excerpt(cell.label, 200));
}

class EightDView final : public View {
public:
    void update(const Snapshot& snapshot) override {
        has_zone_ = world_of(snapshot).zone().has_value();
        if (!automatic_) return;
        if (snapshot.wait && snapshot.wait->waited >= suspicious_wait) {
            if (std::ranges::count(snapshot.wait->seats, camera_.followed) == 0) follow(snapshot.wait->seats.front());
        } else if (const SeatId id = most_telling(world_of(snapshot), camera_.followed); id != camera_.followed) {
            follow(id);
        }
    }

    void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) override {
        const World& world = world_of(snapshot);
        if (const auto zone = ZoneOutlook::of(world)) draw_zone_panel(canvas, *zone, world.bots());
        if (view_kind_ == ViewKind::overview) return draw_overview(canvas, world, layout);
        if (view_kind_ == ViewKind::planes && canvas.width() >= least_columns_for_both) {
            draw_overview(canvas.take_right(canvas.width() * 9 / 20), world, layout);
            canvas.take_right(2);
        }
        Canvas heading = canvas.take_top(1);
        if (has_zone_ && heading.width() >= least_columns_for_zone_legend) draw_zone_legend(heading);
        const auto letter = [&](int role) { return axis_letter(camera_.slice_axes[role]); };
        heading.write(view_kind_ == ViewKind::slice
                          ? fmt::format("{}×{} in {}×{} through ", letter(0), letter(1), letter(2), letter(3))
                          : "Planes through ",
                      strong(colours::ink));
        draw_heading(heading, world.tag_of(camera_.followed),
                     strong(player_colour(world.bots()[camera_.followed].team)), automatic_ ? "auto" : "pinned");
        if (canvas.height() >= least_rows_for_legend) draw_legend(canvas.take_bottom(1), view_kind_);
        (view_kind_ == ViewKind::slice ? draw_slice : draw_planes)(canvas, world, camera_, layout);
    }

    void press(Key key, const Snapshot& snapshot) override {
        const auto count = static_cast<SeatId>(snapshot.seats.size());
        switch (key) {
        case keys::tab: pin((camera_.followed + 1) % count); break;
        case keys::back_tab: pin((camera_.followed + count - 1) % count); break;
        case 't': pin(next_team(world_of(snapshot))); break;
        case 'a': automatic_ = !automatic_; break;
        case 'v':
            view_kind_ = view_kind_ == ViewKind::planes     ? ViewKind::overview
                         : view_kind_ == ViewKind::overview ? ViewKind::slice
                                                            : ViewKind::planes;
            [[fallthrough]];
        case 'c': follow(camera_.followed); break;
        case keys::left: --camera_.pan_across; break;
        case keys::right: ++camera_.pan_across; break;
        case keys::up: --camera_.pan_down; break;
        case keys::down: ++camera_.pan_down; break;
        case '1':
        case '2':
        case '3':
        case '4': turn_slice(key - '1'); break;
        default: break;
        }
    }

    SeatId followed() const override { return camera_.followed; }

    void follow_seat(SeatId seat, const Snapshot& /*snapshot*/) override { pin(seat); }

    Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) override {
        automatic_ = false; // Or the cell would slip away.
        if (const std::optional<SeatId> id = world_of(snapshot).occupant(Position::of(cells.front()))) follow(*id);
        return cells.front();
    }

    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override {
        std::string text;
        for (int axis = 0; axis < axis_count; ++axis) text += fmt::format("{}{} ", axis_letter(axis), cell[axis]);
        // It goes first, since a label can fill the line.
        if (const auto zone = ZoneOutlook::of(world_of(snapshot)))
            text += fmt::format(" {};", zone->safety_text(Position::of(cell)));
        return text + ' ' + content_of(world_of(snapshot), Position::of(cell));
    }

    std::vector<HelpLine> help() const override {
        std::vector<HelpLine> lines{
            {"tab  t", "follow the next bot (shift-tab: back); the next team"},
            {"a", "follow the action, or stay with this bot"},
            {"arrows  c", "pan a large world; centre it again"},
            {"v", "four planes, the overview, or a 4D slice"},
            {"1 2 3 4", "change each of the slice's four axes"},
            {},
            {"", "Each grid cuts through the followed bot along two axes."},
            {"[A0]", "the followed bot: team A, id 0, over its health", solid(player_colour(0))},
            {" B5 ", "a bot in the same plane; an arrow is its attack", solid(player_colour(1))},
            {" B5 ", "a shadow: that bot is off this plane, along other axes", {player_colour(1)}},
            {"-47 ", "damage taken this turn; † marks a death", solid(colours::danger)},
            {"░░░░", "a filled cell; +H and +D are bonuses", {colours::faint}},
            {"▒▒▒▒", "a cell that a bot placed, with its label", {player_shade(1)}},
            {"off", "steps from the followed bot; →B5 has just hit B5", {colours::faint}},
            {},
            {"", "The overview puts bots near each other if they are."},
            {"·3·", "the exact steps from a bot to its nearest enemy", {colours::ink}},
            {"·×·", "two bots that have fought in the last five turns", strong(colours::danger)}};
        if (has_zone_)
            lines.insert(lines.end(),
                         {{"▲", "a cell or a bot that burns, outside the safe zone", style_of(Safety::burning)},
                          {"△", "one that will be outside after the next closing", style_of(Safety::threatened)}});
        return lines;
    }

    std::vector<HelpLine> hints() const override { return {{"a", automatic_ ? "pin" : "auto"}}; }

    std::string seat_name(SeatId seat, const Snapshot& snapshot) const override {
        return world_of(snapshot).tag_of(seat);
    }

    bool joins_lines() const override { return true; }

    bool lists_metric(std::string_view name, const worlds::World& world) const override {
        return dynamic_cast<const World&>(world).zone() || (name != "burns" && name != "deaths_by_burning");
    }

    int roster_rows(const Snapshot& snapshot) const override { return 1 + static_cast<int>(snapshot.seats.size()); }

    void draw_roster(Canvas canvas, const Snapshot& snapshot, Layout& layout) const override {
        eight_d::draw_roster(canvas, world_of(snapshot), camera_.followed, layout);
    }

private:
    void draw_overview(Canvas canvas, const World& world, Layout& layout) {
        Canvas heading = canvas.take_top(1);
        if (has_zone_ && view_kind_ == ViewKind::overview) draw_zone_legend(heading);
        draw_heading(heading, "Who is near whom");
        if (canvas.height() >= least_rows_for_legend) draw_legend(canvas.take_bottom(1), ViewKind::overview);
        overview_.draw(canvas, world, camera_.followed, layout);
    }

    void follow(SeatId id) { camera_ = {.followed = id, .slice_axes = camera_.slice_axes}; }

    void pin(SeatId id) {
        automatic_ = false;
        follow(id);
    }

    /// The next living bot of another team, if there is one.
    SeatId next_team(const World& world) const {
        const std::vector<Bot>& bots = world.bots();
        for (std::size_t step = 1; step < bots.size(); ++step) {
            const std::size_t id = (camera_.followed + step) % bots.size();
            if (bots[id].alive() && bots[id].team != bots[camera_.followed].team) return static_cast<SeatId>(id);
        }
        return camera_.followed;
    }

    /// Gives the role the next axis that no other role has.
    void turn_slice(int role) {
        std::array<int, 4>& axes = camera_.slice_axes;
        int axis = axes[role];
        while (std::ranges::count(axes, axis) > 0) axis = (axis + 1) % axis_count;
        axes[role] = axis;
        view_kind_ = ViewKind::slice;
    }

    Camera camera_;
    bool automatic_ = true;
    bool has_zone_ = false;
    ViewKind view_kind_ = ViewKind::planes;
    Overview overview_;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<EightDView>(); }

} // namespace tui::eight_d
