#pragma once

#include "bots/params.hpp"

namespace bots::prospector {

/// The numbers of the strategy, by the file that uses them. params.cpp says what each means.
struct Params {
    // dropoffs.cpp
    int site_radius = 6;
    int depot_spacing = 13;
    int enemy_depot_spacing = 4;
    int ships_per_depot = 16;
    int more_ships_in_crowd = 1;
    int turns_to_pay_back = 80;
    double least_site_score = 16300;
    double least_site_score_in_crowd = 21000;
    int builder_reach = 9;
    double discount_per_step = 0.03;
    double site_danger_weight = 0.3;
    double site_cell_weight = 2;
    double loyalty = 1.2;
    int funding_reach = 5;

    // inspiration.cpp
    int inspired_steps = 14;
    int half_inspired_steps = 28;
    double later_inspiration_in_crowd = 1.25;

    // simulation.cpp and claims.hpp
    double least_yield = 1.75;
    double denial_weight = 0.43;
    double gift_weight = 0.28;
    int obstructed_steps = 3;
    int detour_turns = 1;
    double mining_danger_cost = 28;
    double way_home_weight = 0.6;
    double home_weight = 1.2;
    double claim_weight = 0.12;

    // escort.cpp
    double escort_weight = 60;

    // fleet.cpp
    double threshold_per_mean = 0.39;
    double turn_price_per_income = 0.8;
    double turn_price_in_crowd = 0.82;
    int usual_search = 16;
    double discount = 0.944;
    int near_radius = 2;
    int target_radius = 8;
    double contested_discount = 0.875;
    int full_load = 900;
    int least_load = 500;
    int least_load_in_crowd = 300;
    double least_marginal_income = 0.65;
    double top_up_income = 0.95;
    int spare_turns = 2;
    int ships_per_queueing_turn = 6;

    // ways_home.cpp
    double homing_urgency = 1.3;
    double danger_cost = 65;

    // moves.cpp and prospector.cpp
    double risk_weight = 1.35;
    double ramming_weight = 1.15;
    double least_ramming_gain = 40;
    int patience_turns = 2;
    double tolerated_risk = 0;
    double tolerance_per_turn = 5;

    // collisions.cpp
    int salvage_radius = 7;
    double salvage_fading = 0.74;
    double depot_power = 1;
    double salvage_worth = 1.3;
    double inspired_salvage_worth = 0.85;
    double ship_worth_per_income = 0.35;
    double ship_worth_per_halite = 2;
    double rival_weight = 0.2;
    double fleet_lead_weight = 0.35;
    double wreck_cell_weight = 0.2;

    // enemy_moves.cpp
    double fitted_share = 1;
    double learning_rate = 0.02;

    // spawning.cpp
    double future_income = 0.39;
    double least_halite_per_ship_in_duel = 680;
    double least_halite_per_ship = 520;
    int least_turns_in_crowd = 150;
};

/// Throws BadInput if a value is below 0, or above ten times the top of its range.
Params params_from(const GivenParams& given);
std::vector<DeclaredParam> declared_params();

} // namespace bots::prospector
