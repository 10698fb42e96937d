#include "bots/behaviours/place_table.hpp"

#include <algorithm>
#include <span>

namespace bots::behaviours {

PlaceTable::PlaceTable(const Definition& definition)
    : places_(definition.places), written_(definition.places.size()), by_area_(definition.areas) {
    index();
}

void PlaceTable::set_added(const std::vector<Place>& added) {
    if (std::ranges::equal(std::span(places_).subspan(written_), added)) return;
    places_.resize(written_);
    places_.insert(places_.end(), added.begin(), added.end());
    index();
    ++version_;
}

void PlaceTable::index() {
    for (std::vector<int>& members : by_area_) members.clear();
    for (int place = 0; place < std::ssize(places_); ++place)
        for (const int area : places_[place].areas) by_area_[area].push_back(place);
}

int PlaceTable::distance_to_place(GameUnit& game_unit, int place) const {
    return std::max(0, game_unit.distance(game_unit.position(), places_[place].at) - places_[place].radius);
}

int PlaceTable::distance_to_area(GameUnit& game_unit, int area) const {
    int least = far_away;
    for (const int place : by_area_[area]) least = std::min(least, distance_to_place(game_unit, place));
    return least;
}

} // namespace bots::behaviours
