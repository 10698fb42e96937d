#include "bots/halite/prospector/params.hpp"

#include "support/overloaded.hpp"

#include <cmath>
#include <variant>

namespace bots::prospector {
namespace {

struct ParamEntry {
    const char* name;
    std::variant<int Params::*, double Params::*> member;
    double min;
    double max;
    const char* help;
};

constexpr ParamEntry param_entries[] = {
    {"site_radius", &Params::site_radius, 3, 10, "A site is judged by the halite within this radius"},
    {"depot_spacing", &Params::depot_spacing, 6, 24, "The least distance between two of its depots"},
    {"enemy_depot_spacing", &Params::enemy_depot_spacing, 0, 12, "The least distance from an enemy's depot"},
    {"ships_per_depot", &Params::ships_per_depot, 6, 30, "The ships for each depot before another is planned"},
    {"more_ships_in_crowd", &Params::more_ships_in_crowd, 0, 16,
     "So many more ships for each depot, with more than two players"},
    {"turns_to_pay_back", &Params::turns_to_pay_back, 30, 200, "No dropoff is planned with fewer turns left"},
    {"least_site_score", &Params::least_site_score, 5000, 30000, "The least halite around a site"},
    {"least_site_score_in_crowd", &Params::least_site_score_in_crowd, 5000, 35000,
     "The same with more than two players"},
    {"builder_reach", &Params::builder_reach, 3, 16, "A site must be this near to a ship"},
    {"discount_per_step", &Params::discount_per_step, 0, 0.06,
     "What each step from that ship takes off a site's score"},
    {"site_danger_weight", &Params::site_danger_weight, 0, 0.8,
     "What it takes off a site's score that enemies hold it"},
    {"site_cell_weight", &Params::site_cell_weight, 0, 6, "What each halite on the site itself adds to its score"},
    {"loyalty", &Params::loyalty, 1, 2, "The bonus of last turn's site"},
    {"funding_reach", &Params::funding_reach, 0, 12,
     "The cargo of a nearly full ship this near a depot counts as banked"},
    {"inspired_steps", &Params::inspired_steps, 2, 20, "The steps of a trip for which enemies are taken to inspire it"},
    {"half_inspired_steps", &Params::half_inspired_steps, 4, 40, "The steps for which that inspiration counts by half"},
    {"later_inspiration_in_crowd", &Params::later_inspiration_in_crowd, 0.7, 1.6,
     "What multiplies the inspiration expected later in a trip, with more than two players"},
    {"least_yield", &Params::least_yield, 0.7, 2.5,
     "A trip mines a cell while it yields so many times the price of a turn"},
    {"denial_weight", &Params::denial_weight, 0, 1,
     "What it is worth, in a duel, that the enemy cannot have mined halite"},
    {"gift_weight", &Params::gift_weight, 0, 1.5, "How much it counts, in a duel, that it would inspire an enemy"},
    {"obstructed_steps", &Params::obstructed_steps, 0, 8,
     "The steps of a trip for which enemies are taken to be in the way"},
    {"detour_turns", &Params::detour_turns, 0, 6, "The turns that an obstacle costs"},
    {"mining_danger_cost", &Params::mining_danger_cost, 0, 100,
     "What a step among enemies costs a nearly full ship that mines"},
    {"way_home_weight", &Params::way_home_weight, 0.3, 2.5, "How much the way home counts in a trip's length"},
    {"home_weight", &Params::home_weight, 0, 2, "The turns that a full ship is charged for each step from its depot"},
    {"claim_weight", &Params::claim_weight, 0, 1, "How much a ship leaves to one that claims a cell for a later turn"},
    {"escort_weight", &Params::escort_weight, 0, 150,
     "What it is worth to an empty ship to be beside a full one, in a crowd"},
    {"threshold_per_mean", &Params::threshold_per_mean, 0, 1.3,
     "A turn costs what a cell with this much of the mean halite yields"},
    {"turn_price_per_income", &Params::turn_price_per_income, 0, 1.5,
     "What the price of a turn gains with the fleet's income"},
    {"turn_price_in_crowd", &Params::turn_price_in_crowd, 0.4, 1.6,
     "What multiplies the price of a turn with more than two players"},
    {"usual_search", &Params::usual_search, 8, 32, "Beyond these steps, a search goes on only if it has found nothing"},
    {"discount", &Params::discount, 0.9, 1, "What a turn of a trip counts, beside the one before it"},
    {"near_radius", &Params::near_radius, 0, 6, "A ship this near an inspired cell plans for the short term"},
    {"target_radius", &Params::target_radius, 2, 12, "How far such a ship looks"},
    {"contested_discount", &Params::contested_discount, 0.8, 1, "The discount for a ship near an inspired cell"},
    {"full_load", &Params::full_load, 800, 1000, "The cargo with which a ship turns for home"},
    {"least_load", &Params::least_load, 200, 900, "With less cargo, a ship always goes on mining"},
    {"least_load_in_crowd", &Params::least_load_in_crowd, 100, 900, "The same with more than two players"},
    {"least_marginal_income", &Params::least_marginal_income, 0.2, 1.5,
     "With more cargo, a trip must pay this much of the fleet's income"},
    {"top_up_income", &Params::top_up_income, 0.4, 3,
     "A ship on its way home stops at a cell that pays this much of it"},
    {"spare_turns", &Params::spare_turns, 0, 10, "The turns that a ship keeps in hand for its last trip"},
    {"ships_per_queueing_turn", &Params::ships_per_queueing_turn, 2, 12,
     "It keeps another for every so many ships of a depot"},
    {"homing_urgency", &Params::homing_urgency, 0.5, 8,
     "What a turn costs a ship on its way home, in units of the fleet's income"},
    {"danger_cost", &Params::danger_cost, 0, 200, "What a step among enemies costs a ship on its way home"},
    {"risk_weight", &Params::risk_weight, 0, 2.5, "How much the risk of a collision counts"},
    {"ramming_weight", &Params::ramming_weight, 0, 1.6, "How much the chance of a gainful collision counts"},
    {"least_ramming_gain", &Params::least_ramming_gain, 0, 800, "The least expected gain for which it rams"},
    {"patience_turns", &Params::patience_turns, 1, 6, "A ship that is held up for this long steps aside"},
    {"tolerated_risk", &Params::tolerated_risk, 0, 250, "The expected loss that a move may risk"},
    {"tolerance_per_turn", &Params::tolerance_per_turn, 0, 60, "How much more for each turn that the ship was held up"},
    {"salvage_radius", &Params::salvage_radius, 2, 9, "Ships this near a wreck can pick up its cargo"},
    {"salvage_fading", &Params::salvage_fading, 0.5, 0.9,
     "What is left of a ship's power to pick cargo up, with each step"},
    {"depot_power", &Params::depot_power, 0, 4, "A depot has the power of so many empty ships"},
    {"salvage_worth", &Params::salvage_worth, 0.4, 2, "What a wreck's cargo yields, with inspiration"},
    {"inspired_salvage_worth", &Params::inspired_salvage_worth, 0, 1.7,
     "How much more it yields among many enemies on an empty map, in a crowd"},
    {"ship_worth_per_income", &Params::ship_worth_per_income, 0.1, 1.5,
     "In a crowd, a ship is worth this share of its income to come"},
    {"ship_worth_per_halite", &Params::ship_worth_per_halite, 1, 4,
     "It is worth at most so many times the halite left for each ship"},
    {"rival_weight", &Params::rival_weight, 0, 0.6,
     "How much the other player's gain from a collision counts, in a crowd"},
    {"fleet_lead_weight", &Params::fleet_lead_weight, 0, 1,
     "How much it counts, in a duel, that collisions suit the larger fleet"},
    {"wreck_cell_weight", &Params::wreck_cell_weight, 0, 1, "How much the halite under a collision counts, in a duel"},
    {"fitted_share", &Params::fitted_share, 0, 1.5,
     "What multiplies the fitted weights with which its predictions start"},
    {"learning_rate", &Params::learning_rate, 0, 0.05, "How fast it adapts its predictions to an enemy's moves"},
    {"future_income", &Params::future_income, 0.15, 0.8, "A new ship earns this share of the fleet's recent income"},
    {"least_halite_per_ship_in_duel", &Params::least_halite_per_ship_in_duel, 200, 2000,
     "No ship is bought with less halite left for each, in a duel"},
    {"least_halite_per_ship", &Params::least_halite_per_ship, 200, 2000, "The same with more players"},
    {"least_turns_in_crowd", &Params::least_turns_in_crowd, 80, 300,
     "With more players, none is bought with this few turns left"},
};

} // namespace

Params params_from(const GivenParams& given) {
    Params params;
    for (const ParamEntry& entry : param_entries) {
        const std::optional<double> value = given.find(entry.name, 0, 10 * entry.max);
        if (!value) continue;
        std::visit(
            support::Overloaded{[&](int Params::* member) { params.*member = static_cast<int>(std::lround(*value)); },
                                [&](double Params::* member) { params.*member = *value; }},
            entry.member);
    }
    return params;
}

std::vector<DeclaredParam> declared_params() {
    std::vector<DeclaredParam> all;
    for (const auto& [name, member, min, max, help] : param_entries)
        all.push_back({name, member.index() == 0,
                       std::visit([](auto held) -> double { return Params().*held; }, member),
                       DeclaredParam::Range{min, max}, help});
    return all;
}

} // namespace bots::prospector
