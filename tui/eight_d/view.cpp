#include "tui/eight_d/view.hpp"

#include "tui/eight_d/grids.hpp"
#include "tui/eight_d/roster.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::eight_d {
namespace {

using protocol::eight_d::axis_count;
using protocol::eight_d::axis_letter;

/// The camera stays with a bot for this long after its last blow, so that it does not flit between fights.
constexpr Turn turns_of_loyalty = 3;
/// A bot that keeps the match waiting for this long draws the camera, so that its log can be read.
constexpr std::chrono::seconds suspicious_wait{2};
constexpr int least_rows_for_legend = 16;

const World& world_of(const Snapshot& snapshot) { return dynamic_cast<const World&>(*snapshot.world); }

Turn last_fight(const Bot& bot) { return std::max(bot.dealt ? bot.dealt->turn : 0, bot.taken ? bot.taken->turn : 0); }

void draw_legend(Canvas line, bool sliced) {
    constexpr Style note{colours::faint};
    line.write(" A ", solid(player_colour(0))).write(sliced ? " in slice  " : " in plane  ", note);
    line.write("a", {player_shade(0)}).write(" elsewhere  ░ filled  ", note);
    line.write("▒", {player_shade(0)}).write(" placed", note);
}

class EightDView final : public View {
public:
    void update(const Snapshot& snapshot) override {
        if (!automatic_) return;
        if (snapshot.wait && snapshot.wait->waited >= suspicious_wait) {
            if (std::ranges::count(snapshot.wait->seats, camera_.followed) == 0) follow(snapshot.wait->seats.front());
            return;
        }
        const std::vector<Bot>& bots = world_of(snapshot).bots();
        const auto interest = [](const Bot& bot) { return std::pair(bot.alive(), last_fight(bot)); };
        const auto busiest = std::ranges::max_element(bots, {}, interest);
        const Bot& present = bots[camera_.followed];
        const bool mourned = present.left_on && *present.left_on < snapshot.turn();
        const bool idle = last_fight(present) == 0 || snapshot.turn() - last_fight(present) >= turns_of_loyalty;
        if (busiest->alive() && (mourned || (idle && last_fight(*busiest) > last_fight(present))))
            follow(static_cast<SeatId>(busiest - bots.begin()));
    }

    void draw(Canvas canvas, const Snapshot& snapshot) override {
        const World& world = world_of(snapshot);
        const Bot& bot = world.bots()[camera_.followed];
        Canvas heading = canvas.take_top(1);
        const auto letter = [&](int role) { return axis_letter(camera_.slice_axes[role]); };
        heading.write(sliced_ ? fmt::format("{}×{} in {}×{} through ", letter(0), letter(1), letter(2), letter(3))
                              : "Planes through ",
                      strong(colours::ink));
        draw_heading(heading, bot.name, strong(player_colour(bot.team)), automatic_ ? "auto" : "pinned");
        if (canvas.height() >= least_rows_for_legend) draw_legend(canvas.take_bottom(1), sliced_);
        (sliced_ ? draw_slice : draw_planes)(canvas, world, camera_);
    }

    void press(Key key, const Snapshot& snapshot) override {
        const auto count = static_cast<SeatId>(snapshot.seats.size());
        switch (key) {
        case keys::tab: pin((camera_.followed + 1) % count); break;
        case keys::back_tab: pin((camera_.followed + count - 1) % count); break;
        case 't': pin(next_team(world_of(snapshot))); break;
        case 'a': automatic_ = !automatic_; break;
        case 'v': sliced_ = !sliced_; [[fallthrough]];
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

    std::vector<HelpLine> help() const override {
        return {{"tab  t", "follow the next bot (shift-tab: back); the next team"},
                {"a", "follow the fighting, or stay with this bot"},
                {"arrows  c", "pan a large world; centre it again"},
                {"v", "four planes, or a 4D slice as a grid of grids"},
                {"1 2 3 4", "change each of the slice's four axes"},
                {},
                {"", "Each grid cuts through the followed bot along two axes."},
                {"[A0]", "the followed bot: team A, id 0, over its health", solid(player_colour(0))},
                {" B5 ", "a bot in the same plane; an arrow is its attack", solid(player_colour(1))},
                {" b5 ", "a shadow: that bot is off this plane, along other axes", {player_shade(1)}},
                {"-47 ", "damage taken this turn; † marks a death", solid(colours::danger)},
                {"░░░░", "a filled cell; +H and +D are bonuses", {colours::faint}},
                {"▒▒▒▒", "a cell that a bot placed, with its label", {player_shade(1)}},
                {"off", "steps from the followed bot; →B5 has just hit B5", {colours::faint}}};
    }

    std::string seat_name(SeatId seat, const Snapshot& snapshot) const override {
        return world_of(snapshot).bots()[seat].name;
    }

    Weight weight(std::string_view kind) const override {
        if (kind == "move" || kind == "dig") return Weight::unlisted;
        return kind == "death" ? Weight::major : kind == "place" || kind == "miss" ? Weight::minor : Weight::normal;
    }

    int roster_rows(const Snapshot& snapshot) const override { return 1 + static_cast<int>(snapshot.seats.size()); }

    void draw_roster(Canvas canvas, const Snapshot& snapshot) const override {
        eight_d::draw_roster(canvas, world_of(snapshot), camera_.followed);
    }

private:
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
        sliced_ = true;
    }

    Camera camera_;
    bool automatic_ = true;
    bool sliced_ = false;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<EightDView>(); }

} // namespace tui::eight_d
