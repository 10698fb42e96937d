#include "bots/behaviours/botwar/surroundings.hpp"

#include <cmath>
#include <tuple>

namespace bots::behaviours::botwar {
namespace {

namespace glyph = protocol::botwar::glyph;

bool is_food(char seen) { return seen == glyph::zugar || seen == glyph::fluppet; }

bool is_a(Thing thing, char seen) {
    switch (thing) {
    case Thing::food:
    case Thing::free_food: return is_food(seen);
    case Thing::zugar: return seen == glyph::zugar;
    case Thing::fluppet: return seen == glyph::fluppet;
    case Thing::toxifera: return seen == glyph::toxifera;
    case Thing::snorg: return seen == glyph::snorg;
    case Thing::master: return seen == glyph::own_master;
    case Thing::mini: return seen == glyph::own_mini;
    case Thing::enemy: return seen == glyph::other_master || seen == glyph::other_mini;
    case Thing::enemy_master: return seen == glyph::other_master;
    case Thing::enemy_mini: return seen == glyph::other_mini;
    case Thing::wall: return seen == glyph::wall;
    }
    return false;
}

} // namespace

void Surroundings::look(std::string_view view) {
    const auto side = static_cast<int>(std::sqrt(view.size()));
    const bool readable = side % 2 == 1 && side * side == std::ssize(view) && side / 2 <= max_radius;
    view_ = readable ? view : "?";
    radius_ = readable ? side / 2 : 0;
    sightings_.clear();
    free_.fill(0);
    const char* next = view_.data();
    for (int y = -radius_; y <= radius_; ++y) {
        for (int x = -radius_; x <= radius_; ++x) {
            const char seen = *next++;
            if (seen == glyph::wall || seen == glyph::hidden || (x == 0 && y == 0)) continue;
            free_[index({x, y})] = seen == glyph::empty || is_food(seen) ? 1 : 0;
            if (seen != glyph::empty) sightings_.push_back({{x, y}, seen});
        }
    }
}

std::span<const Offset> Surroundings::find(Thing thing) {
    found_.clear();
    // Walls are many and seldom asked for, so they are not among the sightings.
    if (thing == Thing::wall) {
        const int side = 2 * radius_ + 1;
        for (int cell = 0; cell < side * side; ++cell)
            if (is_a(thing, view_[cell])) found_.push_back({cell % side - radius_, cell / side - radius_});
    }
    for (const auto& [at, seen] : sightings_)
        if (is_a(thing, seen) && (thing != Thing::free_food || is_nearest_mini_to(at))) found_.push_back(at);
    return found_;
}

bool Surroundings::is_nearest_mini_to(Offset food) const {
    return std::ranges::none_of(sightings_, [&](const Sighting& other) {
        return other.glyph == glyph::own_mini && steps(food - other.at) < steps(food);
    });
}

bool Surroundings::is_empty(Offset cell) const {
    return shows(cell) && view_[(cell.y + radius_) * (2 * radius_ + 1) + cell.x + radius_] == glyph::empty;
}

void Surroundings::close(Offset cell) {
    if (shows(cell)) free_[index(cell)] = 0;
}

std::optional<Offset> Surroundings::step_to_nearest(std::span<const Offset> goals) {
    constexpr std::uint8_t goal = 2;
    Grid<std::uint8_t> open = free_;
    for (const Offset at : goals)
        if (shows(at)) open[index(at)] = goal;
    reached_.assign(1, index({}));
    for (std::size_t next = 0; next < reached_.size(); ++next) {
        const int from = reached_[next];
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const int to = from + directions[way].y * stride + directions[way].x;
            if (open[to] == 0) continue;
            first_step_[to] = next == 0 ? static_cast<std::uint8_t>(way) : first_step_[from];
            if (open[to] == goal) return directions[first_step_[to]];
            open[to] = 0;
            reached_.push_back(to);
        }
    }
    return std::nullopt;
}

std::optional<Offset> Surroundings::step_towards(Offset target, Offset& bearing) {
    if (const auto step = step_to_nearest({&target, 1})) return step;
    if (reached_.size() == 1) return std::nullopt;
    const auto drawback = [&](int cell) {
        const Offset at = offset(cell);
        return std::tuple(steps(at) < radius_, dot(at, bearing) < 0, dot(target - at, target - at));
    };
    const int best = std::ranges::min(std::span(reached_).subspan(1), {}, drawback);
    bearing = offset(best);
    return directions[first_step_[best]];
}

} // namespace bots::behaviours::botwar
