#pragma once

#include "bots/behaviours/evaluator.hpp"

namespace bots::behaviours {

/// How a route begins.
struct Leg {
    const Behaviour* way = nullptr; ///< An edge or a shortcut. With none, the unit steers for the place.
    int place = 0;
};

/// Dijkstra's search over the places.
class Navigator {
public:
    explicit Navigator(const Definition& definition);

    /// Of the cheapest route to any place in the area, leaving out what the unit may not use or has tried in vain.
    /// There is none if it cannot get there, or is there.
    std::optional<Leg> first_leg(int area, const Evaluator& evaluator);

private:
    /// Of two routes that cost the same, the one without a shortcut is less.
    using Cost = std::pair<std::int64_t, bool>;
    struct Route {
        Cost cost;
        std::optional<Leg> first; ///< None to where the unit stands.
    };

    void start_on_foot(const Evaluator& evaluator);
    void start_by_shortcuts(const Evaluator& evaluator);
    void follow_edges(int place, const Evaluator& evaluator);
    bool improves(int place, Cost cost) const { return !routes_[place] || cost < routes_[place]->cost; }
    void offer(int place, const Route& route);

    const Definition& definition_;
    std::vector<std::vector<const Edge*>> edges_from_;
    std::vector<bool> has_edge_to_;
    // Kept between searches, which then allocate nothing.
    std::vector<std::optional<Route>> routes_;
    std::vector<std::pair<Cost, int>> heap_;
};

} // namespace bots::behaviours
