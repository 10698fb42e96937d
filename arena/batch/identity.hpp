#pragma once

#include "arena/batch/schedule.hpp"
#include "arena/entrant/entrant.hpp"
#include "arena/match/limits.hpp"
#include "arena/standings/outcome.hpp"
#include "support/json.hpp"
#include "worlds/rules.hpp"

namespace arena {

/// All that decides the matches of a batch. How many are played, where and in what order, is no part of it.
struct BatchIdentity {
    const worlds::Rules& rules;
    worlds::Setup setup; ///< As given, with a place in its names for each player of a match.
    Limits limits;
    Schedule::Options plan;
    std::vector<Entrant> entrants;
    std::vector<std::string> fingerprints;
    /// Of a batch that is resumed. A later arena may hash more into a new one.
    std::optional<std::string> adopted_id;

    /// The `batch` of a result line.
    json::object to_json() const;
    /// Throws BadInput, naming what differs, unless `earlier` is a result of this batch. `roster` has read its file.
    void adopt(const json::object& earlier, const Roster& roster);
};

} // namespace arena
