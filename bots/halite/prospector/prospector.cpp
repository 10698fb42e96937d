#include "bots/halite/prospector/prospector.hpp"

#include "bots/halite/prospector/collisions.hpp"
#include "bots/halite/prospector/dropoffs.hpp"
#include "bots/halite/prospector/near_enemies.hpp"
#include "bots/halite/prospector/spawning.hpp"

#include <algorithm>
#include <ostream>

namespace bots::prospector {
namespace {

constexpr double threshold_per_mean = 0.667;
constexpr double threshold_per_income = 0;
constexpr double hurry_factor = 2;
constexpr int hurries = 2;
constexpr int full_load = 970;
constexpr int least_load = 500;
constexpr double least_marginal_income = 0.7;
constexpr double top_up_income = 1.2;
constexpr int spare_turns = 2;
constexpr int arrivals_per_turn = 6;
constexpr double homing_rank = 3;
constexpr double requeue_below = 0.9;
constexpr int funding_reach = 5;

} // namespace

/// Counts the cargo that reaches the bank before a ship could reach the site.
bool Prospector::is_site_funded() const {
    if (!site_) return false;
    wire::Halite funds = survey_.bank;
    for (const Ship& ship : survey_.ships) {
        const auto log = logs_.find(ship.id);
        if (log != logs_.end() && log->second.homing && survey_.home[ship.at].distance <= std::min(funding_reach, survey_.distance(ship.at, *site_)))
            funds += ship.cargo;
    }
    return funds >= dropoff_price(survey_, *site_, builder()->cargo);
}

std::optional<Ship> Prospector::builder() const {
    if (!site_) return std::nullopt;
    return std::ranges::min(survey_.ships, {}, [&](const Ship& ship) { return survey_.distance(ship.at, *site_); });
}

bool Prospector::is_last_trip(const Ship& ship) const {
    const auto queue = static_cast<int>(survey_.ships.size() / survey_.depots.size()) / arrivals_per_turn;
    return survey_.turns_left <= survey_.home[ship.at].distance + spare_turns + queue;
}

std::optional<Trip> Prospector::mining_trip(const Ship& ship) {
    const auto threshold = static_cast<int>(threshold_per_mean * survey_.mean_halite() + threshold_per_income * survey_.income);
    if (auto trip = trip_near_enemies(survey_, simulation_, caution_, ship, threshold)) return trip;
    std::optional<Trip> best = simulation_.best_trip(ship, threshold);
    if (!best) return simulation_.best_trip(ship, 0);
    double raised = threshold;
    for (int hurry = 0; hurry < hurries; ++hurry) {
        raised *= hurry_factor;
        std::optional<Trip> trip = simulation_.best_trip(ship, static_cast<int>(raised));
        if (!trip || trip->merit <= best->merit) break;
        best = std::move(trip);
    }
    return best;
}

Prospector::Plan Prospector::plan_of(const Ship& ship) {
    const auto going_to = [&](Cell depot) { return Plan{ship, simulation_.travel(ship, depot), true}; };
    if (is_last_trip(ship)) return going_to(survey_.home[ship.at].place);
    if (ship.id == founder_) return going_to(*site_);
    const Nearest home = simulation_.home(ship.at);
    if (ship.cargo < (logs_[ship.id].homing ? least_load : full_load)) {
        if (std::optional<Trip> trip = mining_trip(ship)) {
            const int extra_turns = trip->turns() + simulation_.home(trip->target()).distance - home.distance;
            if (ship.cargo < least_load || trip->gain >= least_marginal_income * survey_.income * extra_turns)
                return {ship, *trip};
        }
    }
    const int factor = survey_.is_inspired(ship.at) ? wire::inspired_yield_factor : 1;
    const int top_up = std::min(ship.room(), extraction(survey_.halite[ship.at]) * factor);
    if (top_up > top_up_income * survey_.income)
        return {ship, {{{ship.at, 0, 1, survey_.halite[ship.at] * 3 / 4}}, top_up}, true};
    return going_to(home.place);
}

/// The best plan is reserved first, so that a distant ship does not claim what a near one could mine.
std::vector<Prospector::Plan> Prospector::plan_fleet(std::span<const Ship> ships) {
    const auto urgency = [&](const Plan& plan) {
        return plan.homing ? homing_rank * survey_.income : merit(plan.trip.gain, plan.trip.turns());
    };
    std::multimap<double, Plan, std::greater<>> waiting;
    for (const Ship& ship : ships) {
        Plan plan = plan_of(ship);
        waiting.emplace(urgency(plan), std::move(plan));
    }
    std::vector<Plan> plans;
    while (!waiting.empty()) {
        auto entry = waiting.extract(waiting.begin());
        Plan& plan = entry.mapped();
        if (simulation_.is_disturbed(plan.trip)) {
            plan = plan_of(plan.ship);
            if (!waiting.empty() && urgency(plan) < std::min(entry.key(), requeue_below * waiting.begin()->first)) {
                entry.key() = urgency(plan);
                waiting.insert(std::move(entry));
                continue;
            }
        }
        simulation_.reserve(plan.trip);
        plans.push_back(std::move(plan));
    }
    return plans;
}

Wish Prospector::wish_of(const Plan& plan) {
    const auto& [ship, trip, homing] = plan;
    Log& log = logs_[ship.id];
    log.homing = homing;
    Wish wish{ship, trip.next(), trip.target(), log.turns_held_up, is_last_trip(ship)};
    if (const std::optional<Cell> prey = prey_of(survey_, ship)) wish.next = wish.target = *prey;
    return wish;
}

std::vector<wire::Command> Prospector::answer(const wire::Frame& frame) {
    survey_.update(frame);
    caution_.learn();
    site_ = plan_dropoff(survey_, site_);
    const bool funded = is_site_funded();
    const std::optional<Ship> founder = builder();
    simulation_.begin_turn(funded ? site_ : std::nullopt);

    std::vector<wire::Command> commands;
    std::vector<Wish> wishes;
    const int price = founder ? dropoff_price(survey_, *site_, founder->cargo) : 0;
    founder_ = funded ? std::optional(founder->id) : std::nullopt;
    std::vector<Ship> fleet = survey_.ships;
    if (funded && founder->at == site_ && survey_.bank >= price) {
        commands.emplace_back(wire::Construct{founder->id});
        std::erase_if(fleet, [&](const Ship& ship) { return ship.id == founder_; });
    }
    for (const Plan& plan : plan_fleet(fleet)) wishes.push_back(wish_of(plan));

    // To leave a cell costs halite, so a ship that stays to mine is not pushed off by one that passes.
    std::ranges::stable_partition(wishes, [](const Wish& wish) { return wish.next == wish.ship.at; });
    const std::vector<Direction> moves = settle_moves(survey_, caution_, wishes);
    bool is_shipyard_free = true;
    for (std::size_t index = 0; index < wishes.size(); ++index) {
        const auto& [ship, next, target, held_up, last] = wishes[index];
        const Cell cell = survey_.stepped(ship.at, moves[index]);
        const bool gets_on = cell == next || survey_.distance(cell, target) < survey_.distance(ship.at, target);
        logs_[ship.id].turns_held_up = gets_on ? std::max(0, held_up - 1) : held_up + 1;
        caution_.note(ship, cell);
        is_shipyard_free = is_shipyard_free && cell != survey_.depots[0];
        if (moves[index] != Direction::still) commands.emplace_back(wire::Move{ship.id, moves[index]});
    }
    if (is_shipyard_free && survey_.bank >= price + wire::ship_cost && is_ship_worth_building(survey_))
        commands.emplace_back(wire::Spawn{});
    return commands;
}

void play(std::istream& input, std::ostream& output) {
    const std::optional<wire::Init> init = wire::read_init(input);
    if (!init) return;
    Prospector bot(*init);
    output << "prospector\n" << std::flush;
    while (const std::optional<wire::Frame> frame = wire::read_frame(input, init->shipyards.size()))
        output << wire::format_commands(bot.answer(*frame)) << '\n' << std::flush;
}

} // namespace bots::prospector
