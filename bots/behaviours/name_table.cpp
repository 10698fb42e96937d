#include "bots/behaviours/name_table.hpp"

#include "bots/behaviours/limits.hpp"

#include <fmt/format.h>

namespace bots::behaviours {
namespace {

template <typename Entry>
Names names_of(const std::vector<Entry>& words) {
    Names names;
    for (const Entry& word : words) names.emplace_back(word.name);
    return names;
}

template <typename Entry>
Names distinct_names_of(const std::vector<Entry>& entries) {
    Names names;
    for (const Entry& entry : entries) {
        const Phrase& name = entry.name;
        check_name(name, name.text);
        if (find_name(names, name.text))
            name.refuse(fmt::format("'{}' is there twice, as letter case does not count; rename one", name.text));
        names.push_back(name.text);
    }
    return names;
}

void refuse_if_among(const Names& taken, const Phrase& where, std::string_view name, std::string_view what) {
    if (find_name(taken, name)) where.refuse(fmt::format("'{}' is already {}; choose another name", name, what));
}

void add_once(Names& names, const Phrase& where, std::string_view name, std::size_t limit, std::string_view what) {
    if (find_name(names, name)) return;
    if (names.size() == limit) where.refuse(fmt::format("a bot may have at most {} {}", limit, what));
    names.emplace_back(name);
}

void add_areas(NameTable& name_table, const RawPlace& place) {
    const auto add = [&](const Phrase& name, const Names& taken, std::string_view what) {
        check_name(name, name.text);
        const std::optional<int> thing = find_name(name_table.things, name.text);
        if (thing && !name_table.vocabulary.things[*thing].may_name_an_area)
            name.refuse(fmt::format("'{}' is already a thing in this game; choose another name", name.text));
        refuse_if_among(taken, name, name.text, what);
        add_once(name_table.areas, name, name.text, limits::areas, "areas");
    };
    add(place.name, names_of(name_table.vocabulary.areas), "an area in this game");
    for (const Phrase& tag : place.tags) add(tag, name_table.places, "a place");
}

/// A variable exists because some action sets it.
void add_variables(NameTable& name_table, const RawBehaviour& behaviour) {
    static const Names reserved{"age", "and",    "at",   "distance", "if",    "not",
                                "or",  "number", "sees", "random",   "units", "until"};
    for (const Phrases* list : {&behaviour.actions, &behaviour.reactive}) {
        for (const Phrase& phrase : *list) {
            Words words(phrase);
            if (!words.accept("set")) continue;
            const std::string_view name = words.take("the name of a variable");
            check_name(phrase, name);
            refuse_if_among(reserved, phrase, name, "a word of the language");
            refuse_if_among(name_table.facts, phrase, name, "a fact, which only the game sets");
            add_once(name_table.variables, phrase, name, limits::variables, "variables");
        }
    }
}

} // namespace

NameTable::NameTable(const Vocabulary& game, const RawBot& raw)
    : vocabulary(game), params(raw.params), facts(names_of(game.facts)), things(names_of(game.things)),
      areas(names_of(game.areas)), actions(names_of(game.actions)),
      directions(game.directions.begin(), game.directions.end()), activities(distinct_names_of(raw.activities)),
      places(distinct_names_of(raw.places)) {
    for (const RawPlace& place : raw.places) add_areas(*this, place);
    for (const auto* file : {&raw.activities, &raw.resolvers, &raw.shortcuts}) {
        distinct_names_of(*file);
        for (const RawBehaviour& behaviour : *file) add_variables(*this, behaviour);
    }
    for (const RawEdge& edge : raw.edges) add_variables(*this, edge.way);
}

} // namespace bots::behaviours
