#pragma once

#include "arena/tune/axis.hpp"
#include "arena/tune/effect.hpp"
#include "arena/tune/round.hpp"
#include "worlds/seed.hpp"

namespace arena::tune {

/// Chooses the values that each round tries, and learns from how they did. It knows no match, thread or file.
///
/// The method is SPSA (simultaneous perturbation stochastic approximation): every round varies all parameters at once,
/// each in a random direction. The estimate is a weighted average of where the search has been, and each `Axis` finds
/// its own step. Nothing depends on how many rounds are planned, so the same rounds, learned in the same order, always
/// give the same state. That is all that resuming needs. Rounds may be learned in any order, and long after their draw.
class Search {
public:
    Search(const Parameters& parameters, Objective objective, worlds::Seed seed);

    Versions draw(std::int64_t round) const;
    void learn(const Round& round);
    /// Goes on with what it has learned. The parameters may have wider ranges, and be held or no longer held.
    void widen(const Parameters& parameters);

    std::int64_t rounds() const { return rounds_; }
    /// The best values, as far as is known.
    Values estimate() const;
    const Axis& axis(std::size_t parameter) const { return axes_[parameter]; }
    /// Its leads are by rank no smaller than differences of win shares, and by score about 0.7 in root mean square.
    const Effect& effect(std::size_t parameter) const { return effects_[parameter]; }
    bool shows_effect(std::size_t parameter) const { return effects_[parameter].shows(); }
    /// Whether every version so far has faulted.
    bool has_only_faults() const { return rounds_ > 0 && last_sound_.empty(); }
    bool has_met_a_fault() const { return any_faulted_; }

private:
    std::uint64_t chance_of(std::int64_t round, std::size_t parameter) const;
    double scaled_lead(const Round& round);
    void leave_faults(const Versions& versions);
    void restart_at(const Values& values);

    Objective objective_;
    std::uint64_t seed_; ///< The values that bots are given may give it away.
    Values starts_;
    std::vector<Axis> axes_;
    std::vector<Effect> effects_;
    std::int64_t rounds_ = 0;
    std::int64_t scaled_rounds_ = 0;
    double mean_squared_lead_ = 0;
    bool any_faulted_ = false;
    bool any_faulted_alone_ = false;
    Values last_sound_; ///< Of the latest version that did not fault.
    std::int64_t double_faults_running_ = 0;
    std::int64_t double_faults_by_chance_ = 0; ///< With values that had played well, just after a sound round.
};

} // namespace arena::tune
