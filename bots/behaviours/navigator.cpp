#include "bots/behaviours/navigator.hpp"

#include <algorithm>

namespace bots::behaviours {
namespace {

bool is_usable(const Behaviour& way, const Evaluator& evaluator) {
    return evaluator.unit.may_try(way) && evaluator.allow(way);
}

} // namespace

Navigator::Navigator(const Definition& definition)
    : definition_(definition), edges_from_(definition.places.size()), has_edge_to_(definition.places.size()) {
    for (const Edge& edge : definition.edges) {
        edges_from_[edge.from].push_back(&edge);
        has_edge_to_[edge.to] = true;
    }
}

std::optional<Leg> Navigator::first_leg(int area, const Evaluator& evaluator) {
    routes_.assign(evaluator.place_table.places().size(), std::nullopt);
    heap_.clear();
    start_on_foot(evaluator);
    start_by_shortcuts(evaluator);
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_, std::greater{});
        const auto [cost, place] = heap_.back();
        heap_.pop_back();
        if (cost != routes_[place]->cost) continue;
        if (std::ranges::count(evaluator.place_table.places()[place].areas, area) > 0) return routes_[place]->first;
        if (place < std::ssize(edges_from_)) follow_edges(place, evaluator);
    }
    return std::nullopt;
}

/// A unit can steer for any place that no edge leads to, and joins the graph at the place that is nearest to it.
void Navigator::start_on_foot(const Evaluator& evaluator) {
    std::optional<std::pair<int, int>> nearest;
    for (int place = 0; place < std::ssize(routes_); ++place) {
        const int distance = evaluator.place_table.distance_to_place(evaluator.game_unit, place);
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

void Navigator::start_by_shortcuts(const Evaluator& evaluator) {
    for (const Behaviour& shortcut : definition_.shortcuts) {
        if (!is_usable(shortcut, evaluator) || evaluator.hold(shortcut.produces)) continue;
        for (const int place : evaluator.place_table.places_in(*shortcut.area))
            offer(place, {{shortcut.weight, true}, Leg{&shortcut, place}});
    }
}

void Navigator::follow_edges(int place, const Evaluator& evaluator) {
    const Route here = *routes_[place];
    for (const Edge* edge : edges_from_[place]) {
        const int cost = edge->cost ? *edge->cost
                                    : evaluator.game_unit.distance(definition_.places[edge->from].at,
                                                                   definition_.places[edge->to].at);
        const Cost total{here.cost.first + cost, here.cost.second};
        if (improves(edge->to, total) && is_usable(edge->way, evaluator))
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
