#include "tui/eight_d/overview.hpp"

#include "tui/canvas/strokes.hpp"
#include "tui/eight_d/steps_table.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace tui::eight_d {
namespace {

constexpr std::size_t max_bots_on_map = 48;
constexpr Colour embers{131, Hue::red, true};

/// So many of the bots, by id: those that are nearest to the followed one.
std::vector<SeatId> nearest_of(std::vector<SeatId> ids, std::size_t count, const World& world, SeatId followed) {
    std::ranges::stable_sort(ids, {},
                             [&](SeatId id) { return distance(world.bots()[id].at, world.bots()[followed].at); });
    ids.resize(std::min(ids.size(), count));
    std::ranges::sort(ids);
    return ids;
}

/// Hands out places for labels, so that none covers another.
class LabelPlaces {
public:
    explicit LabelPlaces(Canvas canvas) : canvas_(canvas) {}

    /// Centred as near to the point as there is room, and no more than `reach` rows from it.
    std::optional<Area> take(Point centre, int columns, int reach) {
        for (int tried = 0; tried <= 2 * reach; ++tried) {
            const Area area{std::max(0, std::min(centre.x - columns / 2, canvas_.width() - columns)),
                            centre.y + (tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2), columns, 1};
            const auto touches = [&](const Area& other) {
                return other.y == area.y && other.x <= area.x + columns && area.x <= other.x + other.width;
            };
            if (area.y < 0 || area.y >= canvas_.height() || std::ranges::any_of(taken_, touches)) continue;
            taken_.push_back(area);
            return area;
        }
        return std::nullopt;
    }

private:
    Canvas canvas_;
    std::vector<Area> taken_;
};

/// A bot's name, its safety, and its health or what it has just lost.
std::array<std::pair<std::string, Style>, 3> label_of(const World& world, SeatId id, bool followed) {
    const Bot& bot = world.bots()[id];
    const bool hurt = is_fresh(world, bot.taken);
    const Safety safety = safety_of(world, bot);
    return {{{fmt::format(fmt::runtime(!bot.alive() ? "†{}"
                                       : followed   ? "[{}]"
                                                    : " {} "),
                          world.tag_of(id)),
              bot.alive() ? solid(player_colour(bot.team)) : strong(colours::danger)},
             {std::string(sign_of(safety)), style_of(safety)},
             {bot.alive() ? ' ' + short_number(hurt ? -bot.taken->damage : bot.health, 4) : "",
              hurt || safety == Safety::burning ? strong(colours::danger) : Style{player_shade(bot.team)}}}};
}

/// From 0 to 1, for each coordinate. It is partly its rank, so that a crowd spreads out and a loner leaves it room.
std::vector<double> spread(const std::vector<double>& coordinates) {
    constexpr double least_span = 3; // Steps, so that the last two bots are seen to close in.
    const auto [low, high] = std::ranges::minmax(coordinates);
    const double ranks = static_cast<double>(coordinates.size()) - 1;
    const double of_rank = std::clamp((ranks - 2) / 10, 0.0, 0.5);
    std::vector<double> shares;
    for (const double own : coordinates) {
        const auto rank =
            static_cast<double>(std::ranges::count_if(coordinates, [&](double other) { return other < own; }));
        shares.push_back(std::lerp(0.5 + (own - (low + high) / 2) / std::max(high - low, least_span),
                                   rank / std::max(ranks, 1.0), of_rank));
    }
    return shares;
}

/// Whether a line between two places of the terminal runs through the area.
bool crosses(Point from, Point to, const Area& area) {
    const int steps = std::max({std::abs(to.x - from.x), 2 * std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step)
        if (area.holds(
                {from.x + (to.x - from.x) * step / steps, (2 * from.y + 1 + 2 * (to.y - from.y) * step / steps) / 2}))
            return true;
    return false;
}

struct Link {
    SeatId from = 0;
    SeatId to = 0;
    Colour colour;
    bool fight = false;
};

/// From each bot to its nearest enemy, and between those that have fought lately. Fights come last, to be on top.
std::vector<Link> links_among(const std::vector<SeatId>& ids, const World& world) {
    std::vector<Link> links;
    std::set<std::pair<SeatId, SeatId>> linked;
    const auto link = [&](SeatId from, SeatId to, Colour colour, bool fight) {
        if (std::ranges::binary_search(ids, to) && linked.emplace(std::min(from, to), std::max(from, to)).second)
            links.insert(links.begin(), {from, to, colour, fight});
    };
    for (const bool fresh : {true, false})
        for (const SeatId id : ids)
            if (const auto& blow = world.bots()[id].dealt;
                blow && (fresh ? is_fresh(world, blow) : heat_of_fight(world, blow) > 0))
                link(id, blow->other, fresh ? colours::danger : embers, true);
    for (const SeatId id : ids)
        if (const std::optional<SeatId> enemy = nearest_enemy(world, id); enemy && world.bots()[id].alive())
            link(id, *enemy,
                 distance(world.bots()[id].at, world.bots()[*enemy].at) <= steps_of_a_near_enemy ? colours::warning
                                                                                                 : colours::faint,
                 false);
    return links;
}

} // namespace

void Overview::draw_map(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed,
                        Layout& layout) const {
    constexpr int margin = 4;
    constexpr int reach = 4;
    if (ids.empty() || canvas.width() <= 2 * margin || canvas.height() == 0) return;
    std::vector<double> across;
    std::vector<double> down;
    for (const SeatId id : ids) {
        across.push_back(map_.place_of(id).real());
        down.push_back(map_.place_of(id).imag());
    }
    across = spread(across);
    down = spread(down);

    LabelPlaces places(canvas);
    std::map<SeatId, Area> labels;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        int columns = 0;
        for (const auto& part : label_of(world, ids[index], ids[index] == followed))
            columns += canvas.measure(part.first);
        const Point centre{margin + static_cast<int>(across[index] * (canvas.width() - 2 * margin)),
                           static_cast<int>(std::lround(down[index] * (canvas.height() - 1)))};
        if (const std::optional<Area> area = places.take(centre, columns, reach)) labels.emplace(ids[index], *area);
    }

    // A line that ran behind a third bot would seem to end there, so it is left out.
    const auto end_of = [&](SeatId id) { return Point{labels.at(id).x + 2, labels.at(id).y}; };
    std::vector<Link> links = links_among(ids, world);
    std::erase_if(links, [&](const Link& link) {
        return !labels.contains(link.from) || !labels.contains(link.to) ||
               std::ranges::any_of(labels, [&](const auto& label) {
                   return label.first != link.from && label.first != link.to &&
                          crosses(end_of(link.from), end_of(link.to), label.second);
               });
    });
    Strokes strokes(canvas);
    const auto dot_of = [&](SeatId id) { return Point{2 * end_of(id).x, 4 * end_of(id).y + 2}; };
    for (const Link& link : links)
        strokes.line(dot_of(link.from), dot_of(link.to), link.colour, link.fight ? '*' : '.');
    strokes.draw();

    for (const auto& [id, area] : labels) {
        Canvas line = canvas.part(area.x, area.y, area.width, 1);
        layout.targets.push_back({line.area(), id});
        for (const auto& [text, style] : label_of(world, id, id == followed)) line.write(text, style);
    }
    for (const auto& [from, to, colour, fight] : links) {
        const std::string steps = fight ? "×" : fmt::to_string(distance(world.bots()[from].at, world.bots()[to].at));
        const Point middle{(dot_of(from).x + dot_of(to).x) / 4, (dot_of(from).y + dot_of(to).y) / 8};
        if (const std::optional<Area> area = places.take(middle, canvas.measure(steps), 0))
            canvas.part(area->x, area->y, area->width, 1)
                .write(steps, strong(colour == colours::faint ? colours::ink : colour));
    }
}

void Overview::draw(Canvas canvas, const World& world, SeatId followed, Layout& layout) {
    std::vector<SeatId> ids;
    for (SeatId id = 0; id < std::ssize(world.bots()); ++id)
        if (is_shown(world, world.bots()[id])) ids.push_back(id);
    ids = nearest_of(std::move(ids), max_bots_on_map, world, followed);
    map_.update(world, ids);

    // The table goes beside the map or below it.
    const int digits = static_cast<int>(fmt::formatted_size("{}", protocol::eight_d::axis_count * (world.side() - 1)));
    const int pitch =
        1 + std::max(digits, static_cast<int>(world.tag_of(static_cast<SeatId>(world.bots().size()) - 1).size()));
    const bool beside = canvas.width() >= 70;
    const int fitting =
        std::min({canvas.width() / (beside ? 2 : 1) / pitch - 1,
                  (beside ? canvas.height() : canvas.height() * 2 / 5) - 2, static_cast<int>(ids.size())});
    if (fitting >= 2 && (beside || canvas.height() >= 24)) {
        std::vector<SeatId> living = ids;
        std::erase_if(living, [&](SeatId id) { return !world.bots()[id].alive(); });
        Canvas table = beside ? canvas.take_right((fitting + 1) * pitch) : canvas.take_bottom(fitting + 2);
        canvas.take_right(beside ? 2 : 0);
        draw_heading(table.take_top(1), "Steps apart", {colours::faint});
        draw_steps_table(table, world, nearest_of(living, fitting, world, followed), followed, pitch, layout);
    }
    draw_map(canvas, world, ids, followed, layout);
}

} // namespace tui::eight_d
