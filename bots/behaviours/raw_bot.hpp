#pragma once

#include "bots/behaviours/game_unit.hpp"
#include "bots/behaviours/sources.hpp"
#include "bots/params.hpp"

#include <optional>
#include <vector>

namespace bots::behaviours {

/// A piece of text from a file. It points into the Sources.
struct Phrase {
    std::string text; ///< In lower case.
    std::string_view path;
    std::size_t line = 0;

    /// Throws BadInput, with the file and line.
    [[noreturn]] void refuse(std::string_view message) const;
};
using Phrases = std::vector<Phrase>;

struct RawBehaviour {
    Phrase name;
    std::optional<int> capacity, priority, weight, timeout, rest;
    Phrases required, only_while, setup, actions, reactive, produces;
};

struct RawPlace {
    Phrase name;
    Point at;
    int radius = 0;
    Phrases tags;
};

struct RawEdge {
    Phrases from, to;
    bool both_ways = false;
    std::optional<int> cost;
    RawBehaviour way;
};

/// What stands below [params].
struct Params {
    std::vector<DeclaredParam> declared;
    std::vector<double> values; ///< In force, in the same order.

    /// Of a word such as `$greed`. Refuses one that is not declared.
    double value_of(std::string_view word, const Phrase& where) const;
};

/// The files as they were written: their keys, types and sizes are right, and their phrases are not yet read.
struct RawBot {
    Params params;
    std::vector<RawBehaviour> activities, resolvers, shortcuts;
    std::vector<RawPlace> places;
    std::vector<RawEdge> edges;
};

/// Throws BadInput.
RawBot read_raw_bot(const Sources& sources, const GivenParams& given);

} // namespace bots::behaviours
