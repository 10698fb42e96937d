#pragma once

#include "arena/batch/identity.hpp"
#include "arena/tune/tuning.hpp"

#include <memory>

namespace arena::tune {

/// A tuning run as its results file has it. It makes the two phases, with all that was played of them.
class History {
public:
    /// Reads the file, if there is one, checks that it is this run's, and only then cuts off a torn line. The identity
    /// takes the file's version of the rules and, unless `seed_given`, its seed. Throws BadInput, naming what differs.
    History(const Lineup& lineup, Objective objective, BatchIdentity& identity, ResultsFile* file, bool seed_given);

    Tuning& tuning() { return *tuning_; }
    /// As many as the latest earlier run was to play, if there was one.
    std::optional<std::int64_t> games_wanted() const { return games_wanted_; }
    /// Whether a range is wider than in the latest result, or other parameters are held.
    bool has_new_ranges() const { return has_new_ranges_; }
    /// Of the values that the tuning has now. It wants as many games as it did before, or none if it is new.
    std::unique_ptr<Confirmation> confirmation() const;

private:
    std::unique_ptr<Tuning> tuning_;
    std::optional<std::int64_t> games_wanted_;
    bool has_new_ranges_ = false;
    std::vector<std::string> confirmation_ids_; ///< Oldest first.
    std::map<std::string, std::vector<Result>> confirmations_;
};

} // namespace arena::tune
