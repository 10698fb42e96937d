#include "bots/behaviours/halite/vocabulary.hpp"

namespace bots::behaviours::halite {

const Vocabulary& vocabulary() {
    using Takes = ActionWord::Takes;
    static const Vocabulary words{
        .facts = {{"ship", "1 for a ship"},
                  {"shipyard", "1 for the shipyard"},
                  {"cargo", "What this ship carries, up to 1000"},
                  {"bank", "Your halite, less what this turn has spent"},
                  {"turn", "From 1"},
                  {"turns_left", "Turns to the end, with this one"},
                  {"ships", "How many you have"},
                  {"enemy_ships", "How many the others have together"},
                  {"dropoffs", "How many you have built"},
                  {"players", "How many there are"},
                  {"cells", "The map's width times its height"},
                  {"halite_here", "On this cell"},
                  {"halite_near", "The mean of the cells within 4"},
                  {"halite_at_site", "The same round the site; 0 if there is none"},
                  {"halite_mean", "The mean of all cells"},
                  {"halite_left", "The share of the map's halite that is left, from 1 down to 0"},
                  {"inspired", "1 if mining here yields three times as much"},
                  {"dropoff_price", "What building here would take from the bank"},
                  {"x", "Cells east of your shipyard"},
                  {"y", "Cells south of it"}},
        .things = {{"own_ship", "Another of your ships, within 4 cells"},
                   {"enemy", "Another player's ship, within 4 cells"},
                   {"laden_enemy", "An enemy that carries 500 or more"}},
        .areas = {{"shipyard", "Your shipyard"},
                  {"depot", "Your shipyard and dropoffs"},
                  {"site", "The cell in the richest ground 12 to 20 cells from your nearest depot"}},
        .actions =
            {{"mine", Takes::nothing, "Stays for a turn, and so mines; fails if the ship is full or the cell bare"},
             {"prospect", Takes::number,
              "Sails to the unclaimed cell of at least that halite that pays best for the trip; fails if none does"},
             {"seek", Takes::thing, "Sails at the nearest, and rams an enemy; fails if it sees none"},
             {"flee", Takes::thing, "Takes one step away; fails if it sees none, or cannot get further"},
             {"step", Takes::direction, "Tries one step"},
             {"avoid", Takes::thing, "Instant: this turn's move keeps off the cells that they could reach"},
             {"pile_in", Takes::nothing,
              "Instant: this turn it may crash into your ships on a depot, which banks the cargo"},
             {"build", Takes::nothing, "Becomes a dropoff; fails on a structure, or if the bank cannot pay"},
             {"spawn", Takes::nothing,
              "The shipyard makes a ship; fails if the bank cannot pay, or a ship will be on it"}},
        .directions = {"north", "south", "east", "west"}};
    return words;
}

} // namespace bots::behaviours::halite
