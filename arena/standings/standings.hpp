// From results to ratings. A `Roster` shrinks each `Result` to an `Outcome`, a `Scoreboard` adds the outcomes up, and
// its `Standings` are printed by standings_output.hpp. `ResultsFile` and `ResultsReader` write and read the results.
// Batches, reports and leagues all go this one way. A `Report` does it all for stored files, and can filter and split
// them.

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
    using Entry = Roster::Entry;
    struct Row : Counts {
        std::string name;
        std::string command;
        Rating rating;
        double mean_score = 0;
        std::optional<double> score_error;
        double mean_ms = 0;
        std::optional<Roster::Fault> first_fault;
        std::vector<MetricMean> metrics;
        std::vector<Record> against; ///< Each of the rows, in their order.
        std::optional<Entry> entry;
        std::int64_t voids = 0;
        std::int64_t own_voids = 0;        ///< Those of them that are not blamed on another bot.
        std::optional<int> rank;           ///< None if it is retired, or has not played.
        std::optional<Lead> over_next;     ///< The bot of the next rank.
        std::optional<Lead> over_previous; ///< Its own version before.

        bool is_retired() const { return entry && entry->retired; }
    };
    struct Pair {
        std::string first;
        std::string second;
        PairShares shares;
    };

    struct Warning {
        std::string_view kind;
        std::string text;
    };

    /// The matches in which the path of --by has one value, or a value in one range.
    struct Group {
        struct Row {
            std::string name;
            Counts counts; ///< Only the games and how they ended.
            double mean_score = 0;
            std::optional<std::pair<double, double>> interval; ///< Of the win rate, at 95%.
        };
        std::optional<worlds::Value> value; ///< Nothing for the matches that lack it.
        std::optional<std::pair<double, double>> range;
        std::int64_t games = 0;
        std::vector<Row> rows; ///< In the order of the standings.
    };
    struct Breakdown {
        std::string path;
        std::vector<Group> groups;
    };
    /// The rounds in which a bot fell furthest short of what its rating, or else its mean score, promised.
    struct Worst {
        struct Seed {
            std::uint32_t seed = 0;
            std::int64_t games = 0;
            double got = 0;
            double expected = 0;
            std::vector<std::string> opponents;
            // Of its worst match in the round.
            std::int64_t index = 0;
            std::string replay;
            std::string command;
        };
        std::string name;
        bool by_score = false;
        std::vector<Seed> seeds;
    };
    /// The ratings as they were after so many games, on the scale of the final ones.
    struct Checkpoint {
        std::int64_t games = 0;
        std::uint32_t ended = 0;     ///< In seconds since 1970, or 0.
        std::vector<Rating> ratings; ///< Of the first rows. A bot of a league that has not played has none.
    };

    std::string game;
    std::int64_t games = 0;
    std::optional<std::uint32_t> seed; ///< Of the batch, if there is just one.
    std::vector<Row> rows;             ///< Best first, and the retired last.
    std::optional<Pair> pair;
    std::optional<Sprt> sprt;
    std::vector<Warning> warnings;
    std::optional<Breakdown> breakdown;
    std::optional<Worst> worst;
    std::vector<Checkpoint> history;
    std::int64_t voids = 0;
};

} // namespace arena
