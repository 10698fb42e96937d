#pragma once

#include "bots/behaviours/game_unit.hpp"
#include "bots/behaviours/sources.hpp"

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

/// The files as they were written: their keys, types and sizes are right, and their phrases are not yet read.
struct RawBot {
    std::vector<RawBehaviour> activities, resolvers, shortcuts;
    std::vector<RawPlace> places;
    std::vector<RawEdge> edges;
};

/// Throws BadInput.
RawBot read_raw_bot(const Sources& sources);

} // namespace bots::behaviours
