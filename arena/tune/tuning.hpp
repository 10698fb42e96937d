// Tuning a bot's parameters. `Tuning` is a source of matches that plays the values which its `Search` draws, and
// `Confirmation` is another, which then sets the tuned values against the starting ones on fresh seeds. Both take their
// seats from a `Lineup`. A `History` gives them the results of an earlier run, and `summarise` says what they found.

#pragma once

#include "arena/tune/gain.hpp"
#include "arena/tune/headway.hpp"
#include "arena/tune/paired_rounds.hpp"
#include "arena/tune/search.hpp"

namespace arena::tune {

class Tuning final : public PairedRounds {
public:
    /// The estimate after so many games.
    struct Checkpoint {
        std::int64_t games = 0;
        Values values;
        std::int64_t headway = 0; ///< Rounds ahead, less those behind.
    };

    Tuning(const Lineup& lineup, const BatchLabel& label, Objective objective)
        : Tuning(lineup, label, objective, lineup.parameters()) {}
    /// Of a run that began with other ranges than the lineup's.
    Tuning(const Lineup& lineup, const BatchLabel& label, Objective objective, const Parameters& first);

    /// Throws BadInput once it is plain that the bot faults with any values, or as `require_scores` does.
    std::optional<Assignment> next() override;
    /// As `Search::widen`. The label keeps its id, and the results from now on have this schedule.
    void widen(const Parameters& parameters, std::string schedule);
    /// Says that the game's referee may give ranks alone.
    void doubt_scores() { doubts_scores_ = true; }
    /// Throws BadInput if the objective is the score, and such a referee has given ranks alone so far.
    void require_scores() const;

    /// The versions' mean, so far.
    double win_share() const { return win_share_; }
    Objective objective() const { return objective_; }
    const Headway& headway() const { return headway_; }
    const Search& search() const { return search_; }
    /// From the start to now, at no more than a few hundred even intervals.
    std::vector<Checkpoint> course() const;

private:
    Versions draw(std::int64_t round) const override { return search_.draw(round); }
    void learn(const Round& round) override;
    Checkpoint checkpoint() const;

    Objective objective_;
    bool doubts_scores_ = false;
    double win_share_ = 0;
    Search search_;
    Headway headway_;
    std::vector<Checkpoint> course_;
    std::int64_t rounds_between_checkpoints_ = 1;
};

class Confirmation final : public PairedRounds {
public:
    /// Of the values that the tuning has now. Each `earlier` confirmation, of other values, has had seeds of its own.
    Confirmation(const Tuning& tuning, std::int64_t earlier);

    /// The same for the same values of the same tuning.
    static std::string id_for(const Tuning& tuning);

    /// The tuned values are the first version.
    const GainTally& tally() const { return tally_; }

private:
    Versions draw(std::int64_t /*round*/) const override { return versions_; }
    void learn(const Round& round) override {
        tally_.add(round.performances);
        if (round.relative_lead) tally_.add_relative_lead(round.seed, *round.relative_lead);
    }

    Versions versions_;
    GainTally tally_;
};

constexpr std::string_view confirmation_schedule = "confirmation";

} // namespace arena::tune
