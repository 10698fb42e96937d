#include "tui/eight_d/overview.hpp"

#include "tui/canvas/strokes.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tui::eight_d {
namespace {

constexpr std::size_t max_bots_on_map = 48;
constexpr int steps_of_a_near_enemy = 2;
constexpr worlds::Turn turns_of_a_fight = 5;
constexpr Colour embers{131, Hue::red, true};

/// So many of the bots, by id: those that are nearest to the followed one.
std::vector<SeatId> nearest_of(std::vector<SeatId> ids, std::size_t count, const World& world, SeatId followed) {
    std::ranges::stable_sort(ids, {},
                             [&](SeatId id) { return distance(world.bots()[id].at, world.bots()[followed].at); });
    ids.resize(std::min(ids.size(), count));
    std::ranges::sort(ids);
    return ids;
}

bool has_just_hit(const World& world, SeatId id, SeatId victim) {
    return is_fresh(world, world.bots()[id].dealt) && world.bots()[id].dealt->other == victim;
}

Style style_of_steps(const World& world, SeatId a, SeatId b, int steps) {
    if (has_just_hit(world, a, b) || has_just_hit(world, b, a)) return solid(colours::danger);
    if (world.bots()[a].team == world.bots()[b].team) return {player_shade(world.bots()[a].team)};
    if (steps <= steps_of_a_near_enemy) return strong(steps == 1 ? colours::danger : colours::warning);
    return {steps <= 2 * steps_of_a_near_enemy ? colours::ink : colours::faint};
}

void draw_table(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed, int pitch,
                Layout& layout) {
    const auto write_tag = [&](Canvas place, SeatId id) {
        const Colour colour = player_colour(world.bots()[id].team);
        place.write_right(tag_of(world, id), id == followed ? solid(colour) : strong(colour));
        layout.targets.push_back(
            {canvas.part(place.area().x - canvas.area().x, place.area().y - canvas.area().y, pitch, 1).area(), id});
    };
    for (int row = 0; row < std::ssize(ids); ++row) {
        write_tag(canvas.part((row + 1) * pitch, 0, pitch, 1), ids[row]);
        write_tag(canvas.part(0, row + 1, pitch, 1), ids[row]);
        for (int column = 0; column < std::ssize(ids); ++column) {
            const int steps = distance(world.bots()[ids[row]].at, world.bots()[ids[column]].at);
            Canvas place = canvas.part((column + 1) * pitch, row + 1, pitch, 1);
            if (row == column)
                place.write_right("·", {colours::rule});
            else
                place.write_right(fmt::format("{:2}", steps), style_of_steps(world, ids[row], ids[column], steps));
        }
    }
}

/// Hands out places for labels, so that none covers another.
class LabelPlaces {
public:
    explicit LabelPlaces(Canvas canvas) : canvas_(canvas) {}

    /// Centred as near to the point as there is room, and no more than `reach` rows from it.
    std::optional<Canvas> take(Point centre, int columns, int reach) {
        for (int tried = 0; tried <= 2 * reach; ++tried) {
            const Area area{std::max(0, std::min(centre.x - columns / 2, canvas_.width() - columns)),
                            centre.y + (tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2), columns, 1};
            const auto touches = [&](const Area& other) {
                return other.y == area.y && other.x <= area.x + columns && area.x <= other.x + other.width;
            };
            if (area.y < 0 || area.y >= canvas_.height() || std::ranges::any_of(taken_, touches)) continue;
            taken_.push_back(area);
            return canvas_.part(area.x, area.y, columns, 1);
        }
        return std::nullopt;
    }

private:
    Canvas canvas_;
    std::vector<Area> taken_;
};

void draw_bot_label(LabelPlaces& places, Point centre, const World& world, SeatId id, bool followed, Layout& layout) {
    constexpr int reach = 4;
    const Bot& bot = world.bots()[id];
    const bool hurt = is_fresh(world, bot.taken);
    const std::string tag = fmt::format(fmt::runtime(!bot.alive() ? "†{}"
                                                     : followed   ? "[{}]"
                                                                  : " {} "),
                                        tag_of(world, id));
    const std::string figure = bot.alive() ? ' ' + short_number(hurt ? -bot.taken->damage : bot.health, 4) : "";
    const Safety safety = safety_of(world, bot);
    const std::size_t signs = (bot.alive() ? 2 : 1) + (safety == Safety::safe ? 0 : 1);
    std::optional<Canvas> label =
        places.take(centre, static_cast<int>(tag_of(world, id).size() + signs + figure.size()), reach);
    if (!label) return;
    layout.targets.push_back({label->area(), id});
    label->write(tag, bot.alive() ? solid(player_colour(bot.team)) : strong(colours::danger));
    label->write(sign_of(safety), style_of(safety));
    label->write(figure, hurt || safety == Safety::burning ? strong(colours::danger) : Style{player_shade(bot.team)});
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
                blow && world.progress().turns_played - blow->turn < (fresh ? 1 : turns_of_a_fight))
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

// Stress majorisation: each bot in turn goes to the mean of where the others would have it, and near ones count most.
void Overview::arrange(const World& world, const std::vector<SeatId>& ids) {
    constexpr int rounds = 40;
    constexpr double golden_angle = 2.39996;
    const bool same_bots = std::ranges::all_of(ids, [&](SeatId id) { return places_.contains(id); });
    if (std::exchange(arranged_for_, world.progress().turns_played) == world.progress().turns_played && same_bots)
        return;
    std::vector<std::complex<double>> places;
    for (const SeatId id : ids)
        places.push_back(places_.try_emplace(id, std::polar(1.0 * world.side(), golden_angle * id)).first->second);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t own = 0; own < ids.size() && ids.size() > 1; ++own) {
            std::complex<double> sum;
            double weights = 0;
            for (std::size_t other = 0; other < ids.size(); ++other) {
                if (other == own) continue;
                const double steps = std::max(distance(world.bots()[ids[own]].at, world.bots()[ids[other]].at), 1);
                const std::complex<double> way = places[own] - places[other];
                const double length = std::sqrt(std::norm(way));
                sum += (places[other] + steps * (length > 1e-9 ? way / length : 1.0)) / (steps * steps);
                weights += 1 / (steps * steps);
            }
            places[own] = sum / weights;
        }
    }
    for (std::size_t index = 0; index < ids.size(); ++index) places_[ids[index]] = places[index];
}

void Overview::draw_map(Canvas canvas, const World& world, const std::vector<SeatId>& ids, SeatId followed,
                        Layout& layout) const {
    constexpr double least_span = 6; // Steps, so that the last two bots are seen to close in.
    constexpr int margin_dots = 8;
    if (ids.empty() || canvas.width() <= margin_dots || canvas.height() == 0) return;
    Strokes strokes(canvas);
    const auto scale = [&](auto coordinate, int dots) {
        const auto [low, high] = std::ranges::minmax(ids, {}, coordinate);
        const double middle = (coordinate(low) + coordinate(high)) / 2;
        const double span = std::max(coordinate(high) - coordinate(low), least_span);
        return [coordinate, middle, span, dots](SeatId id) {
            return static_cast<int>((0.5 + (coordinate(id) - middle) / span) * dots);
        };
    };
    const auto across = scale([&](SeatId id) { return places_.at(id).real(); }, strokes.size().x - 2 * margin_dots);
    const auto down = scale([&](SeatId id) { return places_.at(id).imag(); }, strokes.size().y - 4);
    const auto dot_of = [&](SeatId id) { return Point{margin_dots + across(id), 2 + down(id)}; };

    const std::vector<Link> links = links_among(ids, world);
    for (const Link& link : links)
        strokes.line(dot_of(link.from), dot_of(link.to), link.colour, link.fight ? '*' : '.');
    strokes.draw();
    LabelPlaces places(canvas);
    for (const SeatId id : ids)
        draw_bot_label(places, {dot_of(id).x / 2, dot_of(id).y / 4}, world, id, id == followed, layout);
    for (const auto& [from, to, colour, fight] : links) {
        const std::string steps = fmt::to_string(distance(world.bots()[from].at, world.bots()[to].at));
        const Point middle{(dot_of(from).x + dot_of(to).x) / 4, (dot_of(from).y + dot_of(to).y) / 8};
        if (std::optional<Canvas> label = places.take(middle, static_cast<int>(steps.size()), 0))
            label->write(fight ? "×" : steps, strong(colour == colours::faint ? colours::ink : colour));
    }
}

void Overview::draw(Canvas canvas, const World& world, SeatId followed, Layout& layout) {
    std::vector<SeatId> ids;
    for (SeatId id = 0; id < std::ssize(world.bots()); ++id)
        if (const Bot& bot = world.bots()[id];
            bot.alive() || world.progress().turns_played - *bot.left_on < turns_of_mourning)
            ids.push_back(id);
    ids = nearest_of(std::move(ids), max_bots_on_map, world, followed);
    arrange(world, ids);

    // The table goes beside the map or below it, and keeps its room as bots die.
    const int digits = static_cast<int>(fmt::formatted_size("{}", protocol::eight_d::axis_count * (world.side() - 1)));
    const int pitch =
        1 + std::max(digits, static_cast<int>(tag_of(world, static_cast<SeatId>(world.bots().size()) - 1).size()));
    const bool beside = canvas.width() >= 70;
    const int fitting =
        std::min({canvas.width() / (beside ? 2 : 1) / pitch - 1,
                  (beside ? canvas.height() : canvas.height() * 2 / 5) - 2, static_cast<int>(world.bots().size())});
    if (fitting >= 2 && (beside || canvas.height() >= 24)) {
        std::vector<SeatId> living = ids;
        std::erase_if(living, [&](SeatId id) { return !world.bots()[id].alive(); });
        Canvas table = beside ? canvas.take_right((fitting + 1) * pitch) : canvas.take_bottom(fitting + 2);
        canvas.take_right(beside ? 2 : 0);
        draw_heading(table.take_top(1), "Steps apart", {colours::faint});
        draw_table(table, world, nearest_of(living, fitting, world, followed), followed, pitch, layout);
    }
    draw_map(canvas, world, ids, followed, layout);
}

} // namespace tui::eight_d
