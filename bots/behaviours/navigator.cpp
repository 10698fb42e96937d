#include "bots/behaviours/navigator.hpp"

#include <algorithm>

namespace bots::behaviours {
namespace {

bool is_usable(const Behaviour& way, const Senses& senses) { return senses.unit.may_try(way) && senses.allow(way); }

} // namespace

Navigator::Navigator(const Plan& plan)
    : plan_(plan), edges_from_(plan.places.size()), has_edge_to_(plan.places.size()) {
    for (const Edge& edge : plan.edges) {
        edges_from_[edge.from].push_back(&edge);
        has_edge_to_[edge.to] = true;
    }
}

std::optional<Leg> Navigator::first_leg(int area, const Senses& senses) {
    routes_.assign(senses.atlas.places().size(), std::nullopt);
    heap_.clear();
    start_on_foot(senses);
    start_by_shortcuts(senses);
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_, std::greater{});
        const auto [cost, place] = heap_.back();
        heap_.pop_back();
        if (cost != routes_[place]->cost) continue;
        if (std::ranges::count(senses.atlas.places()[place].areas, area) > 0) return routes_[place]->first;
        if (place < std::ssize(edges_from_)) follow_edges(place, senses);
    }
    return std::nullopt;
}

/// A unit can steer for any place that no edge leads to, and joins the graph at the place that is nearest to it.
void Navigator::start_on_foot(const Senses& senses) {
    std::optional<std::pair<int, int>> nearest;
    for (int place = 0; place < std::ssize(routes_); ++place) {
        const int distance = senses.atlas.distance_to_place(senses.body, place);
        const bool written = place < std::ssize(edges_from_);
        const bool gated = written && has_edge_to_[place];
        if (distance == 0)
            offer(place, {});
        else if (!gated)
            offer(place, {{distance, false}, Leg{.place = place}});
        const bool on_graph = gated || (written && !edges_from_[place].empty());
        if (on_graph && (!nearest || distance < nearest->first)) nearest = {distance, place};
    }
    if (nearest) offer(nearest->second, {{nearest->first, false}, Leg{.place = nearest->second}});
}

void Navigator::start_by_shortcuts(const Senses& senses) {
    for (const Behaviour& shortcut : plan_.shortcuts) {
        if (!is_usable(shortcut, senses) || senses.hold(shortcut.produces)) continue;
        for (const int place : senses.atlas.places_in(*shortcut.area))
            offer(place, {{shortcut.weight, true}, Leg{&shortcut, place}});
    }
}

void Navigator::follow_edges(int place, const Senses& senses) {
    const Route here = *routes_[place];
    for (const Edge* edge : edges_from_[place]) {
        const int cost =
            edge->cost ? *edge->cost : senses.body.distance(plan_.places[edge->from].at, plan_.places[edge->to].at);
        const Cost total{here.cost.first + cost, here.cost.second};
        if (improves(edge->to, total) && is_usable(edge->way, senses))
            offer(edge->to, {total, here.first.value_or(Leg{&edge->way, edge->to})});
    }
}

void Navigator::offer(int place, const Route& route) {
    if (!improves(place, route.cost)) return;
    routes_[place] = route;
    heap_.emplace_back(route.cost, place);
    std::ranges::push_heap(heap_, std::greater{});
}

} // namespace bots::behaviours
