#pragma once

#include "bots/behaviours/game_unit.hpp"

#include <optional>
#include <string>
#include <vector>

/// The behaviour engine: bots that are only TOML.
namespace bots::behaviours {

struct Term {
    enum class Kind : std::uint8_t {
        number,
        fact,
        variable,
        age,
        random,
        area_distance,
        thing_distance,
        thing_count,
        units_doing,
        brackets
    };

    char sign = '+'; ///< What joins it to the terms before: one of + - * /
    Kind kind = Kind::number;
    bool is_param = false; ///< Then another match may have another number.
    int id = 0;
    double number = 0;
    std::vector<Term> inside; ///< Of brackets.
};
using Expression = std::vector<Term>;

/// A comparison, or alternatives of which one must hold. `at nest` is `distance to nest <= 0`, and a `not` has been
/// worked into the comparisons.
struct Condition {
    enum class Is : std::uint8_t { below, at_most, equal, unequal, at_least, above };

    Expression left;
    Is is = Is::above;
    Expression right; ///< Empty for 0.
    int key = 0;      ///< Shared by the conditions that want the same left side to move the same way.
    /// What `or` joins. If there are any, the other members mean nothing.
    std::vector<std::vector<Condition>> alternatives;
};
using Conditions = std::vector<Condition>;

struct Action {
    enum class Verb : std::uint8_t { of_the_game, go_to, steer_to, wait, set, fail };

    Verb verb = Verb::of_the_game;
    int id = 0;     ///< The game's action, the area, the place or the variable.
    int choice = 0; ///< A thing or a direction.
    Expression number;
    Conditions until;
    Conditions only_if;
    std::string label;
};

/// An activity, a resolver, a shortcut or the way along an edge.
struct Behaviour {
    std::string name;
    int capacity = 0;
    int priority = 0;
    int weight = 0;
    int timeout = 0; ///< 0 for none.
    int rest = 0;
    Conditions required;
    Conditions only_while;
    Conditions setup;
    Conditions produces;
    std::vector<Action> actions;
    std::vector<Action> reactive;
    /// The area that a shortcut or a generated resolver leads to.
    std::optional<int> area;
    /// A generated resolver has no actions: it asks for the way.
    bool navigates = false;
};

struct Place {
    Point at;
    int radius = 0;
    std::vector<int> areas; ///< Its own name and its tags.
    bool operator==(const Place&) const = default;
};

struct Edge {
    int from = 0;
    int to = 0;
    std::optional<int> cost; ///< By default the distance.
    Behaviour way;
};

/// A bot's files, checked and with every name looked up.
struct Definition {
    std::string name;                  ///< Of its files.
    std::vector<Behaviour> activities; ///< In the order of the file.
    /// First one that is generated for each area, by the area's number; then the file's.
    std::vector<Behaviour> resolvers;
    std::vector<std::vector<int>> resolvers_by_key; ///< Lightest first.
    std::vector<Behaviour> shortcuts;
    std::vector<Place> places;
    std::vector<Edge> edges;
    std::size_t areas = 0; ///< The adapter's come first.
    std::size_t variables = 0;
};

} // namespace bots::behaviours
