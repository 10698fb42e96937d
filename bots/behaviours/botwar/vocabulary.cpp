#include "bots/behaviours/botwar/vocabulary.hpp"

namespace bots::behaviours::botwar {

const Vocabulary& vocabulary() {
    using Takes = ActionWord::Takes;
    constexpr Range in_view{1, protocol::botwar::master_view_radius, true};
    static const Vocabulary words{
        .facts = {{"master", "1 for the master", truths},
                  {"mini", "1 for a mini-bot", truths},
                  {"energy", "This bot's energy", whole_numbers},
                  {"time", "The step, from 0", counts},
                  {"turns_left", "Steps to the end, with this one", counts},
                  {"minis", "How many mini-bots you have, with those spawned in this step", counts},
                  {"room", "How many more max_slaves allows", counts},
                  {"generation", "0 for the master; a mini-bot has its parent's plus one", counts},
                  {"bumped", "1 if its last move failed", truths},
                  {"x", "Cells east of where the master started", whole_numbers},
                  {"y", "Cells south of there", whole_numbers}},
        .things = {{"food", "A Zugar or a Fluppet", in_view},
                   {"free_food", "Food that none of your other mini-bots in view is nearer to", in_view},
                   {"zugar", "A plant: +100", in_view},
                   {"fluppet", "A beast that flees: +200", in_view},
                   {"toxifera", "A plant: -100", in_view},
                   {"snorg", "A beast that bites: -150", in_view},
                   {"master", "Your master; a mini-bot can seek it and knows its distance even out of view", counts,
                    "mini"},
                   {"mini", "Another of your mini-bots", in_view},
                   {"enemy", "Any bot of another player", in_view},
                   {"enemy_master", "Another player's master", in_view},
                   {"enemy_mini", "Another player's mini-bot", in_view},
                   {"wall", "A cell of wall; walking into it costs 10, and four steps", in_view, "", true}},
        .actions = {{"seek", Takes::thing, "Walks to the nearest and into it; fails if it sees no way to one"},
                    {"flee", Takes::thing, "Takes one step away; fails if it sees none, or cannot get further"},
                    {"wander", Takes::nothing, "Walks on, turning now and then; fails if it is shut in"},
                    {"step", Takes::direction, "Takes one step; fails if that cell is not free"},
                    {"avoid", Takes::thing, "Instant: this tick's move keeps off the cells next to them"},
                    {"spawn",
                     Takes::number,
                     "Instant: makes a mini-bot with that energy; fails if the rules forbid it",
                     "",
                     {.least = protocol::botwar::min_spawn_energy},
                     "A mini-bot takes at least 100 energy",
                     true},
                    {"explode",
                     Takes::number,
                     "Blows up with that radius, 2 to 10; fails for the master",
                     "mini",
                     {2, 10},
                     "The game holds a blast's radius between 2 and 10"}},
        .directions = {"north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"},
        .unit_kinds = {"master", "mini"}};
    return words;
}

} // namespace bots::behaviours::botwar
