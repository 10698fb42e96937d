#include "bots/behaviours/halite/vocabulary.hpp"

#include "protocol/halite.hpp"

namespace bots::behaviours::halite {

const Vocabulary& vocabulary() {
    using Takes = ActionWord::Takes;
    constexpr Range in_sight{0, sight, true};
    constexpr Range amounts{.least = 0};
    constexpr Range from_one{.least = 1, .whole = true};
    static const Vocabulary words{
        .facts = {{"ship", "1 for a ship", truths},
                  {"shipyard", "1 for the shipyard", truths},
                  {"cargo", "What this ship carries, up to 1000", {0, protocol::halite::ship_capacity, true}},
                  {"bank", "Your halite, less what this turn has spent", counts},
                  {"turn", "From 1", from_one},
                  {"turns_left", "Turns to the end, with this one", counts},
                  {"ships", "How many you have", counts},
                  {"enemy_ships", "How many the others have together", counts},
                  {"dropoffs", "How many you have built", counts},
                  {"players", "How many there are", from_one},
                  {"cells", "The map's width times its height", from_one},
                  {"halite_here", "On this cell", counts},
                  {"halite_near", "The mean of the cells within 4", amounts},
                  {"halite_at_site", "The same round the site; 0 if there is none", amounts},
                  {"halite_mean", "The mean of all cells", amounts},
                  {"halite_left", "The share of the map's halite that is left, from 1 down to 0", amounts},
                  {"inspired", "1 if mining here yields three times as much", truths},
                  {"dropoff_price",
                   "What building here would take from the bank",
                   {0, protocol::halite::dropoff_cost, true}},
                  {"x", "Cells east of your shipyard", whole_numbers},
                  {"y", "Cells south of it", whole_numbers}},
        .things = {{"own_ship", "Another of your ships, within 4 cells", in_sight},
                   {"enemy", "Another player's ship, within 4 cells", in_sight},
                   {"laden_enemy", "An enemy that carries 500 or more", in_sight}},
        .areas = {{"shipyard", "Your shipyard"},
                  {"depot", "Your shipyard and dropoffs"},
                  {"site", "The cell in the richest ground 12 to 20 cells from your nearest depot"}},
        .actions =
            {{"mine", Takes::nothing, "Stays for a turn, and so mines; fails if the ship is full or the cell bare",
              "ship"},
             {"prospect",
              Takes::number,
              "Sails to the unclaimed cell of at least that halite that pays best for the trip; fails if none does",
              "ship",
              {.most = 1000},
              "No cell starts with more than 1000 halite, so it finds only wrecks"},
             {"seek", Takes::thing, "Sails at the nearest, and rams an enemy; fails if it sees none", "ship"},
             {"flee", Takes::thing, "Takes one step away; fails if it sees none, or cannot get further", "ship"},
             {"step", Takes::direction, "Tries one step", "ship"},
             {"avoid", Takes::thing, "Instant: this turn's move keeps off the cells that they could reach", "ship"},
             {"pile_in", Takes::nothing,
              "Instant: this turn it may crash into your ships on a depot, which banks the cargo", "ship"},
             {"build", Takes::nothing, "Becomes a dropoff; fails on a structure, or if the bank cannot pay", "ship"},
             {"spawn", Takes::nothing,
              "The shipyard makes a ship; fails if the bank cannot pay, or a ship will be on it", "shipyard"}},
        .directions = {"north", "south", "east", "west"},
        .unit_kinds = {"ship", "shipyard"}};
    return words;
}

} // namespace bots::behaviours::halite
