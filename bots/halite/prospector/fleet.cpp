#include "bots/halite/prospector/fleet.hpp"

#include "bots/halite/prospector/near_enemies.hpp"

#include <map>

namespace bots::prospector {
namespace {

constexpr int hurry_factor = 2;
constexpr int hurries = 2;

} // namespace

bool Fleet::is_last_trip(const Ship& ship) const {
    const auto queue = static_cast<int>(state_.ships.size() / state_.depots.size()) /
                       std::max(state_.params.ships_per_queueing_turn, 1);
    return state_.turns_left <= state_.home[ship.at].distance + state_.params.spare_turns + queue;
}

std::optional<Trip> Fleet::mining_trip(const Ship& ship) {
    auto threshold = static_cast<int>(state_.params.threshold_per_mean * state_.mean_halite());
    if (auto trip = trip_near_enemies(state_, simulation_, collision_risk_, ship, threshold)) return trip;
    std::optional<Trip> best = simulation_.best_trip(ship, threshold);
    if (!best) return simulation_.best_trip(ship, 0);
    for (int hurry = 0; hurry < hurries; ++hurry) {
        threshold *= hurry_factor;
        std::optional<Trip> hurried = simulation_.best_trip(ship, threshold);
        if (!hurried || hurried->merit <= best->merit) break;
        best = std::move(hurried);
    }
    return best;
}

Trip Fleet::trip_home(const Ship& ship) {
    const int halite = state_.halite[ship.at];
    const int top_up = std::min(ship.room(), extraction(halite) * state_.yield_factor(ship.at));
    if (top_up > state_.params.top_up_income * state_.income)
        return {{{ship.at, 0, 1, halite - extraction(halite)}}, top_up};
    return simulation_.travel(ship, simulation_.home(ship.at).place);
}

Assignment Fleet::assignment_of(const Ship& ship) {
    using enum Assignment::Purpose;
    if (is_last_trip(ship)) return {ship, simulation_.travel(ship, state_.home[ship.at].place), last_trip};
    if (funded_ && ship.id == funded_->builder.id) return {ship, simulation_.travel(ship, funded_->site), homing};
    if (ship.cargo < (homing_.contains(ship.id) ? state_.params.least_load : state_.params.full_load)) {
        if (std::optional<Trip> trip = mining_trip(ship)) {
            const int extra_turns =
                trip->turns() + simulation_.home(trip->target()).distance - simulation_.home(ship.at).distance;
            if (ship.cargo < state_.params.least_load ||
                trip->gain >= state_.params.least_marginal_income * state_.income * extra_turns)
                return {ship, std::move(*trip), mining};
        }
    }
    return {ship, trip_home(ship), homing};
}

double Fleet::urgency(const Assignment& assignment) const {
    if (assignment.purpose != Assignment::Purpose::mining) return state_.params.homing_urgency * state_.income;
    return merit(assignment.trip.gain, assignment.trip.turns());
}

// The best trip is reserved first, so that a distant ship does not claim what a near one could mine.
std::vector<Assignment> Fleet::assign(const std::optional<DropoffProject>& project) {
    funded_ = project && project->is_funded ? project : std::nullopt;
    simulation_.begin_turn(funded_ ? std::optional(funded_->site) : std::nullopt);
    std::multimap<double, Assignment, std::greater<>> waiting;
    for (const Ship& ship : state_.ships) {
        if (project && project->is_due && ship.id == project->builder.id) continue;
        const Assignment assignment = assignment_of(ship);
        waiting.emplace(urgency(assignment), assignment);
    }

    std::vector<Assignment> assignments;
    while (!waiting.empty()) {
        auto entry = waiting.extract(waiting.begin());
        Assignment& assignment = entry.mapped();
        if (simulation_.is_disturbed(assignment.trip)) {
            assignment = assignment_of(assignment.ship);
            if (!waiting.empty() &&
                urgency(assignment) < std::min(entry.key(), state_.params.requeue_below * waiting.begin()->first)) {
                entry.key() = urgency(assignment);
                waiting.insert(std::move(entry));
                continue;
            }
        }
        simulation_.reserve(assignment.trip);
        assignments.push_back(std::move(assignment));
    }

    homing_.clear();
    for (const Assignment& assignment : assignments)
        if (assignment.purpose != Assignment::Purpose::mining) homing_.insert(assignment.ship.id);
    return assignments;
}

} // namespace bots::prospector
