#pragma once

#include "bots/behaviours/definition.hpp"

namespace bots::behaviours {

/// The places of a definition, and after them those that the adapter adds.
class PlaceTable {
public:
    explicit PlaceTable(const Definition& definition);

    /// Replaces the adapter's places.
    void set_added(const std::vector<Place>& added);
    /// Changes whenever the places do.
    int version() const { return version_; }

    const std::vector<Place>& places() const { return places_; }
    const std::vector<int>& places_in(int area) const { return by_area_[area]; }
    /// To the rim, so 0 inside.
    int distance_to_place(GameUnit& game_unit, int place) const;
    int distance_to_area(GameUnit& game_unit, int area) const;

private:
    void index();

    std::vector<Place> places_;
    std::size_t written_;
    std::vector<std::vector<int>> by_area_;
    int version_ = 0;
};

} // namespace bots::behaviours
