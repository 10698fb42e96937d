// From results to ratings. A `Roster` shrinks each `Result` to an `Outcome`, a `Scoreboard` adds the outcomes up, and
// its `Standings` are printed by standings_output.hpp. `ResultsFile` and `ResultsReader` write and read the results.
// Batches, reports and leagues all go this one way. A `Report` does it all for stored files, and can filter and split
// them.

#pragma once

#include "arena/standings/roster.hpp"
#include "arena/statistics/case_gain.hpp"
#include "arena/statistics/pentanomial.hpp"
#include "arena/statistics/ratings.hpp"
#include "worlds/seed.hpp"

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
    /// Of a bot that has played alone.
    struct Solo {
        std::int64_t cases = 0;
        std::optional<double> relative;
        std::optional<double> mean_place; ///< In place of that, where scores can be negative.
        std::optional<double> error;      ///< Of whichever it has.
        std::int64_t failed = 0;          ///< Its faults, and the void matches that count against it.
        std::int64_t bests = 0;
        std::int64_t unique_bests = 0;
        std::string slowest_case;
        std::optional<CaseGain> over_next;
        std::optional<CaseGain> over_previous;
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
        std::optional<std::pair<std::int64_t, std::string>> first_refusal;
        std::vector<MetricMean> metrics;
        std::vector<Record> against; ///< Each of the rows, in their order.
        std::optional<Entry> entry;
        std::int64_t voids = 0;
        std::int64_t own_voids = 0;        ///< Those of them that are not blamed on another bot.
        std::optional<int> rank;           ///< None if it is retired, or has not played.
        std::optional<Lead> over_next;     ///< The bot of the next rank.
        std::optional<Lead> over_previous; ///< Its own version before.
        std::optional<Solo> solo;

        bool is_retired() const { return entry && entry->retired; }
    };
    struct Pair {
        std::string first;
        std::string second;
        PairShares shares;
    };

    struct Case {
        struct Cell {
            std::optional<double> score; ///< Nothing if it failed.
            std::optional<double> relative;
            bool is_best = false;
        };
        worlds::Seed seed = 0;
        std::string name;
        std::optional<double> best;
        std::vector<std::optional<Cell>> cells; ///< For each of the rows that has played it.
    };
    /// Of matches with one player.
    struct Cases {
        static constexpr std::size_t max_cells = 50'000;
        struct Pair {
            std::string first;
            std::string second;
            std::vector<double> leads;
            CaseGain gain;
        };
        bool minimises = false;
        bool is_relative = true;
        bool are_named = false; ///< Whether they are a contest's.
        std::int64_t count = 0;
        std::int64_t played_by_all = 0; ///< That have a rank.
        std::vector<Case> table;        ///< The first ones, up to `max_cells`.
        std::optional<Pair> pair;
    };

    struct Warning {
        std::string_view kind;
        std::string text;
    };

    /// The matches in which the path of --by has one value, or a value in one range.
    struct Group {
        struct Row {
            std::string name;
            Counts counts; ///< Only the games, how they ended, and with one player the faults.
            double mean_score = 0;
            std::optional<std::pair<double, double>> interval; ///< Of the win rate, at 95%.
            std::optional<double> relative;
        };
        std::optional<worlds::Value> value; ///< Nothing for the matches that lack it.
        std::optional<std::pair<double, double>> range;
        std::int64_t games = 0;
        std::vector<Row> rows; ///< In the order of the standings.
    };
    struct Breakdown {
        std::string path;
        std::vector<Group> groups;
        bool is_by_case = false;
    };
    /// The rounds in which a bot fell furthest short of what its rating, or else its mean score, promised.
    struct Worst {
        struct Seed {
            worlds::Seed seed = 0;
            std::int64_t games = 0;
            double got = 0;
            double expected = 0;
            std::vector<std::string> opponents;
            // Of its worst match in the round.
            std::int64_t index = 0;
            std::string replay;
            std::string command;
            // With one player, where `got` is its score.
            std::string name;
            std::optional<double> relative;
            bool failed = false;
        };
        std::string name;
        bool by_score = false;
        bool against_best = false; ///< Whether `expected` is the best score of the case, and not its own mean.
        std::vector<Seed> seeds;
        bool seeds_decide = true; ///< False if the referee was not sent them.
    };
    /// The ratings as they were after so many games, on the scale of the final ones.
    struct Checkpoint {
        std::int64_t games = 0;
        std::uint32_t ended = 0;     ///< In seconds since 1970, or 0.
        std::vector<Rating> ratings; ///< Of the first rows. A bot of a league that has not played has none.
    };

    std::string game;
    std::int64_t games = 0;
    std::optional<worlds::Seed> seed; ///< Of the batch, if there is just one.
    std::vector<Row> rows;            ///< Best first, and the retired last.
    std::optional<Pair> pair;
    std::optional<Sprt> sprt;
    std::vector<Warning> warnings;
    std::optional<Breakdown> breakdown;
    std::optional<Worst> worst;
    std::vector<Checkpoint> history;
    std::int64_t voids = 0;
    std::optional<Cases> cases;
    std::vector<std::string> filters; ///< Those of --where.
};

} // namespace arena
