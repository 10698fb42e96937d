#include "bots/behaviours/atlas.hpp"

#include <algorithm>
#include <span>

namespace bots::behaviours {

Atlas::Atlas(const Plan& plan) : places_(plan.places), written_(plan.places.size()), by_area_(plan.areas) { index(); }

void Atlas::set_added(const std::vector<Place>& added) {
    if (std::ranges::equal(std::span(places_).subspan(written_), added)) return;
    places_.resize(written_);
    places_.insert(places_.end(), added.begin(), added.end());
    index();
    ++version_;
}

void Atlas::index() {
    for (std::vector<int>& members : by_area_) members.clear();
    for (int place = 0; place < std::ssize(places_); ++place)
        for (const int area : places_[place].areas) by_area_[area].push_back(place);
}

int Atlas::distance_to_place(Body& body, int place) const {
    return std::max(0, body.distance(body.position(), places_[place].at) - places_[place].radius);
}

int Atlas::distance_to_area(Body& body, int area) const {
    int least = far_away;
    for (const int place : by_area_[area]) least = std::min(least, distance_to_place(body, place));
    return least;
}

} // namespace bots::behaviours
