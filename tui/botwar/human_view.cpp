#include "tui/botwar/human_view.hpp"

#include "support/text.hpp"
#include "tui/botwar/autopilot.hpp"
#include "tui/grid/looks.hpp"
#include "tui/widgets/widgets.hpp"
#include "worlds/botwar/illustrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui::botwar {
namespace {

namespace wire = protocol::botwar;
namespace glyph = wire::glyph;
using wire::Offset;

constexpr int sight_radius = wire::master_view_radius;
constexpr int sight_side = 2 * sight_radius + 1;
constexpr int max_dowry = 1'000'000'000;

std::optional<Offset> direction_of(Key key) {
    // Each is a square of three by three, row after row.
    constexpr std::array<std::array<Key, 9>, 3> pads{
        {{'7', '8', '9', '4', '5', '6', '1', '2', '3'},
         {'y', 'k', 'u', 'h', ' ', 'l', 'b', 'j', 'n'},
         {keys::home, keys::up, keys::page_up, keys::left, '.', keys::right, keys::end, keys::down, keys::page_down}}};
    for (const auto& pad : pads)
        if (const auto index = static_cast<int>(std::ranges::find(pad, key) - pad.begin()); index < 9)
            return Offset{index % 3 - 1, index / 3 - 1};
    return std::nullopt;
}

/// A view does not say whose a rival is, so all rivals look alike.
Pixel pixel_of_glyph(char cell) {
    constexpr Colour rival{213, Hue::magenta};
    switch (cell) {
    case glyph::own_master: return {colours::bright, '@', grid::ranks::landmark};
    case glyph::own_mini: return {colours::bright, 'o', grid::ranks::unit};
    case glyph::other_master: return {rival, 'M', grid::ranks::landmark};
    case glyph::other_mini: return {rival, 'm', grid::ranks::unit};
    case glyph::hidden: return grid::hidden;
    default: return grid::pixel_of(worlds::botwar::look_of(cell), 0);
    }
}

void draw_legend(Canvas line) {
    for (const char thing : {glyph::zugar, glyph::toxifera, glyph::fluppet, glyph::snorg, glyph::wall}) {
        const worlds::Look look = worlds::botwar::look_of(thing);
        const std::string text = fmt::format(" {} {}  ", look.name, look.worth);
        if (line.measure(text) >= line.width()) continue;
        grid::draw_block(line.take_left(1), pixel_of_glyph(thing));
        line.write(text, {colours::faint});
    }
}

class BotwarHumanView final : public HumanView {
public:
    void hear(const SeatUpdate& update) override {
        if (update.request.empty()) return;
        const bool first = text_.empty();
        const wire::React before = react_;
        text_ = update.request.substr(0, update.request.find('\n'));
        react_ = std::get<wire::React>(wire::parse_message(text_).value());
        change_ = first ? 0 : react_.energy - before.energy;
        news_ = !react_.collision               ? ""
                : react_.time - before.time > 2 ? "You walked into a wall, and were stunned."
                                                : "Your move was blocked.";
    }

    Canvas draw(Canvas canvas) const override {
        Canvas panel =
            canvas.take_right(canvas.width() < 60 ? 0 : std::max(sight_side, canvas.width() - 2 * sight_side - 2));
        canvas.take_right(1);
        Canvas line = canvas.take_top(1);
        line.write_right(fmt::format("mini-bots {}", react_.slaves), {colours::faint});
        line.write("Energy ", strong(colours::ink)).write(fmt::format("{} ", react_.energy), strong());
        if (change_ != 0)
            line.write(fmt::format(" {:+} ", change_), solid(change_ < 0 ? colours::danger : colours::good));
        draw_near(canvas);
        if (canvas.height() < sight_side || canvas.width() < 2 * sight_side) {
            draw_heading(panel.take_top(1), "All that you see");
            draw_whole(panel.take_top(sight_radius + 1));
        }
        return panel;
    }

    std::optional<std::string> press(Key key) override {
        news_.clear();
        if (key == 's' || key == keys::escape) spawning_ = key == 's' && !spawning_;
        if (key == '+' || key == '=') dowry_ = std::min(2 * dowry_, max_dowry);
        if (key == '-' || key == '_') dowry_ = std::max(dowry_ / 2, wire::min_spawn_energy);
        const std::optional<Offset> way = direction_of(key);
        if (!way) return std::nullopt;
        if (std::exchange(spawning_, false) && *way != Offset{}) return spawn(*way);
        std::string answer;
        wire::append_command(answer, *way == Offset{} ? wire::Command(wire::Nop{}) : wire::Move{*way});
        return answer;
    }

    void draw_advice(Canvas line) const override {
        line.write(" ");
        if (spawning_)
            line.write(fmt::format("Spawn with {} energy ", dowry_), strong(colours::warning))
                .write("which way? + and - change the energy; esc cancels.");
        else if (!news_.empty())
            line.write(news_, strong(colours::warning));
        else
            draw_legend(line);
    }

    std::vector<HelpLine> hints() const override {
        return {{"arrows", "move"}, {"yubn", "diagonals"}, {"s", "spawn"}, {"space", "wait"}, {":", "type"}};
    }

    std::vector<HelpLine> help() const override {
        return {{"y k u   7 8 9", "move; so do the arrows, and home, end,"},
                {"h   l   4   6", "page up and page down for the diagonals"},
                {"b j n   1 2 3", ""},
                {"space  5", "wait"},
                {"s", "spawn, then a direction; + and - set its energy"},
                {"", "A mini-bot flies straight on, blows up near a rival,"},
                {"", "and brings its energy home once it is blocked."},
                {},
                {"@  o", "you; your mini-bots"},
                {"M  m", "a rival's master; its mini-bots", strong(pixel_of_glyph(glyph::other_master).colour)}};
    }

private:
    /// The rules pass over a spawn that they forbid, and would not say why.
    std::optional<std::string> spawn(Offset way) {
        if (react_.energy < dowry_)
            news_ = fmt::format("No spawn: it takes {} energy, and you have {}.", dowry_, react_.energy);
        else if (seen_at(react_.view, way) != glyph::empty)
            news_ = "No spawn: that cell is not empty.";
        if (!news_.empty()) return std::nullopt;
        const std::string heading = fmt::format("{}:{}", way.x, way.y);
        std::string answer;
        wire::append_command(answer,
                             wire::Spawn{.direction = way, .energy = dowry_, .properties = {{"heading", heading}}});
        return answer;
    }

    void draw_near(Canvas canvas) const {
        const Offset size{std::min(canvas.width() / 2, sight_side), std::min(canvas.height(), sight_side)};
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const char seen = seen_at(react_.view, {x - size.x / 2, y - size.y / 2});
                const Pixel pixel = pixel_of_glyph(seen);
                const Canvas cell = canvas.part(2 * x, y, 2, 1);
                if (pixel.rank >= grid::ranks::unit) {
                    cell.fill(' ', solid(pixel.colour));
                    cell.put(0, 0, pixel.sign, solid(pixel.colour));
                } else {
                    grid::draw_block(cell, seen == glyph::hidden  ? Pixel{grid::hidden.colour}
                                           : seen == glyph::empty ? grid::lit
                                                                  : pixel);
                }
            }
        }
    }

    void draw_whole(Canvas canvas) const {
        Pixels pixels(sight_side, sight_side, grid::ground);
        for (int y = 0; y < sight_side; ++y)
            for (int x = 0; x < sight_side; ++x)
                pixels.paint(x, y, 1, 1, pixel_of_glyph(seen_at(react_.view, {x - sight_radius, y - sight_radius})));
        pixels.draw(canvas);
    }

    std::string text_;
    wire::React react_; ///< It points into `text_`.
    std::int64_t change_ = 0;
    std::string news_;
    bool spawning_ = false;
    int dowry_ = wire::min_spawn_energy;
};

} // namespace

const KeyboardPlay keyboard_play{[]() -> std::unique_ptr<HumanView> { return std::make_unique<BotwarHumanView>(); },
                                 autopilot};

} // namespace tui::botwar
