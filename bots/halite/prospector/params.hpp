#pragma once

#include "bots/params.hpp"

namespace bots::prospector {

/// The numbers of the strategy, by the file that uses them. params.cpp says what each means.
struct Params {
    // dropoffs.cpp
    int site_radius = 6;
    int depot_spacing = 12;
    int enemy_depot_spacing = 4;
    int ships_per_depot = 15;
    int turns_to_pay_back = 80;
    double least_site_score = 14000;
    int builder_reach = 9;
    double discount_per_step = 0.03;
    double loyalty = 1.2;
    int funding_reach = 5;

    // simulation.cpp
    int usual_search = 20;
    int inspired_steps = 10;
    int half_inspired_steps = 14;
    int obstructed_steps = 3;
    int detour_turns = 2;
    double planned_dropoff_bonus = 1.5;
    double way_home_weight = 1.1;

    // near_enemies.cpp
    int near_radius = 2;
    int target_radius = 6;
    double gift_weight = 0.5;
    double risk_weight = 0.7;
    double home_weight = 0.6;

    // fleet.cpp
    double threshold_per_mean = 2.0 / 3;
    int full_load = 970;
    int least_load = 500;
    double least_marginal_income = 0.7;
    double top_up_income = 1.2;
    double homing_urgency = 3;
    double requeue_below = 0.9;
    int spare_turns = 2;
    int ships_per_queueing_turn = 6;

    // moves.cpp
    int patience_turns = 2;
    double tolerated_risk = 70;
    double tolerance_per_turn = 15;

    // collisions.cpp
    int salvage_radius = 5;
    double ship_worth_per_income = 0.35;
    double least_telling_loss = 150;
    double least_ramming_gain = 250;

    // spawning.cpp
    double future_income = 0.38;
    double least_halite_per_ship_in_duel = 700;
    double least_halite_per_ship = 750;
    int least_turns_in_crowd = 150;
};

/// Throws BadInput if a value is below 0, or above ten times the top of its range.
Params params_from(const GivenParams& given);
std::vector<DeclaredParam> declared_params();

} // namespace bots::prospector
