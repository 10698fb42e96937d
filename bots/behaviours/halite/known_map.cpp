#include "bots/behaviours/halite/known_map.hpp"

#include <algorithm>

namespace bots::behaviours::halite {
namespace {

/// The site stays until another is this much richer, so that a ship on its way there can arrive.
constexpr double better_site = 1.25;

} // namespace

KnownMap::KnownMap(wire::Init init) : init_(std::move(init)) {
    for (const wire::Halite halite : init_.cells) {
        cells_.push_back({.halite = halite});
        total_ += halite;
    }
    first_total_ = total_;
    for (const Position at : init_.shipyards) cell(at).structure = true;
    add_depot(shipyard());
}

void KnownMap::update(wire::Frame frame) {
    frame_ = std::move(frame);
    for (Cell& each : cells_)
        each = {.halite = each.halite, .structure = each.structure, .depot_distance = each.depot_distance};
    for (const auto& [at, halite] : frame_.changes) {
        total_ += halite - cell(at).halite;
        cell(at).halite = halite;
    }
    for (const wire::Frame::Player& player : frame_.players) {
        for (const wire::Dropoff& dropoff : player.dropoffs) cell(dropoff.at).structure = true;
        for (const wire::Ship& ship : player.ships) {
            cell(ship.at).ship = &ship;
            cell(ship.at).enemy = &player != &me();
            if (&player != &me())
                within(wire::inspiration_radius, ship.at, [&](Position at) { ++cell(at).enemies_near; });
        }
    }
    while (depots_.size() <= me().dropoffs.size()) add_depot(me().dropoffs[depots_.size() - 1].at);
    choose_site();
}

double KnownMap::mean_near(Position centre) const {
    constexpr int count = 2 * sight * (sight + 1) + 1;
    wire::Halite sum = 0;
    within(sight, centre, [&](Position at) { sum += (*this)[at].halite; });
    return static_cast<double>(sum) / count;
}

Point KnownMap::point(Position at) const {
    const Position way = map().wrapped(at.x - shipyard().x, at.y - shipyard().y);
    return {way.x > map().width / 2 ? way.x - map().width : way.x,
            way.y > map().height / 2 ? way.y - map().height : way.y};
}

std::vector<Place> KnownMap::places() const {
    std::vector<Place> all;
    for (const Position at : depots_) all.push_back({.at = point(at), .areas = {static_cast<int>(Area::depot)}});
    all[0].areas.push_back(static_cast<int>(Area::shipyard));
    if (site_) all.push_back({.at = point(*site_), .areas = {static_cast<int>(Area::site)}});
    return all;
}

void KnownMap::add_depot(Position at) {
    depots_.push_back(at);
    for (int number = 0; number < map().cells(); ++number)
        cells_[number].depot_distance =
            std::min(cells_[number].depot_distance, map().distance(at, map().position(number)));
}

void KnownMap::choose_site() {
    const auto suits = [](const Cell& each) {
        return !each.structure && each.depot_distance >= nearest_site && each.depot_distance <= furthest_site;
    };
    if (site_ && !suits(cell(*site_))) site_.reset();
    double to_beat = site_ ? better_site * mean_near(*site_) : 0;
    for (int number = 0; number < map().cells(); ++number) {
        const double richness = suits(cells_[number]) ? mean_near(map().position(number)) : 0;
        if (richness <= to_beat) continue;
        to_beat = richness;
        site_ = map().position(number);
    }
}

} // namespace bots::behaviours::halite
