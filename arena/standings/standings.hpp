// From results to ratings. A `Roster` shrinks each `Result` to an `Outcome`, a `Scoreboard` adds the outcomes up, and
// its `Standings` are printed by standings_output.hpp. `ResultsFile` and `read_results` write and read the results.
// Batches, reports and leagues all go this one way.

#pragma once

#include "arena/standings/pentanomial.hpp"
#include "arena/standings/ratings.hpp"
#include "arena/standings/roster.hpp"

namespace arena {

/// What `batch` and `report` print.
struct Standings {
    /// One bot against another, or against all.
    struct Record {
        std::int64_t games = 0;
        double points = 0; ///< In each game, the share of opponents beaten, ties as half.

        std::optional<double> win_rate() const {
            return games == 0 ? std::nullopt : std::optional(points / static_cast<double>(games));
        }
    };
    struct Counts {
        std::int64_t games = 0;
        std::int64_t wins = 0;
        std::int64_t draws = 0;
        std::int64_t losses = 0;
        std::int64_t faults = 0;
        std::int64_t skips = 0;
        std::int64_t errors = 0;
        std::int64_t turns = 0;           ///< That it answered or skipped.
        std::int64_t games_unplayed = 0;  ///< In which it never played a turn.
        std::int64_t games_timed_out = 0; ///< After it had played.
        double max_ms = 0;
        Record overall;
    };
    struct Row : Counts {
        std::string name;
        std::string command;
        Rating rating;
        double mean_score = 0;
        std::optional<double> score_error;
        double mean_ms = 0;
        std::optional<Roster::Fault> first_fault;
        std::vector<Record> against; ///< Each of the rows, in their order.
    };
    struct Pair {
        std::string first;
        std::string second;
        Pentanomial counts{};
    };

    struct Warning {
        std::string_view kind;
        std::string text;
    };

    std::string game;
    std::int64_t games = 0;
    std::optional<std::uint32_t> seed; ///< Of the batch, if there is just one.
    std::vector<Row> rows;             ///< Best first.
    std::optional<Pair> pair;
    std::optional<Sprt> sprt;
    std::vector<Warning> warnings;
};

} // namespace arena
