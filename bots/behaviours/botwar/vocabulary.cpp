#include "bots/behaviours/botwar/vocabulary.hpp"

namespace bots::behaviours::botwar {

const Vocabulary& vocabulary() {
    using Takes = ActionWord::Takes;
    static const Vocabulary words{
        .facts = {{"master", "1 for the master"},
                  {"mini", "1 for a mini-bot"},
                  {"energy", "This bot's energy"},
                  {"time", "The step, from 0"},
                  {"turns_left", "Steps to the end, with this one"},
                  {"minis", "How many mini-bots you have, with those spawned in this step"},
                  {"room", "How many more max_slaves allows"},
                  {"generation", "0 for the master; a mini-bot has its parent's plus one"},
                  {"bumped", "1 if its last move failed"},
                  {"x", "Cells east of where the master started"},
                  {"y", "Cells south of there"}},
        .things = {{"food", "A Zugar or a Fluppet"},
                   {"free_food", "Food that none of your other mini-bots in view is nearer to"},
                   {"zugar", "A plant: +100"},
                   {"fluppet", "A beast that flees: +200"},
                   {"toxifera", "A plant: -100"},
                   {"snorg", "A beast that bites: -150"},
                   {"master", "Your master; a mini-bot can seek it and knows its distance even out of view"},
                   {"mini", "Another of your mini-bots"},
                   {"enemy", "Any bot of another player"},
                   {"enemy_master", "Another player's master"},
                   {"enemy_mini", "Another player's mini-bot"}},
        .actions = {{"seek", Takes::thing, "Walks to the nearest and into it; fails if it sees no way to one"},
                    {"flee", Takes::thing, "Takes one step away; fails if it sees none, or cannot get further"},
                    {"wander", Takes::nothing, "Walks on, turning now and then; fails if it is shut in"},
                    {"step", Takes::direction, "Takes one step; fails if that cell is not free"},
                    {"avoid", Takes::thing, "Instant: this tick's move keeps off the cells next to them"},
                    {"spawn", Takes::number,
                     "Instant: makes a mini-bot with that energy; fails if the rules forbid it"},
                    {"explode", Takes::number, "Blows up with that radius, 2 to 10; fails for the master"}},
        .directions = {"north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"}};
    return words;
}

} // namespace bots::behaviours::botwar
