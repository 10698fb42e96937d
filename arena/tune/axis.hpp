#pragma once

#include "arena/tune/parameter.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace arena::tune {

/// The search along one parameter. Inside, its min is 0 and its max is 1, so that its scale makes no difference.
///
/// Most rounds are *slope* rounds, which play a step below the centre against a step above it, and move the centre
/// towards the winner. The others are *probes*, which play the centre against a value at a distance, the *reach*. If
/// probes lose by much, the peak is narrow, and the reach shrinks; if they do not, it grows back. The step is at most
/// the reach.
class Axis {
public:
    using Pair = std::array<double, 2>;

    explicit Axis(Parameter parameter);

    /// The values of a round's two versions. `chance` is the round's own random number for this parameter.
    Pair draw(std::uint64_t chance) const;
    /// `lead` is the first version's, about -1 to 1. A slope round moves the centre by `rate` of the gap between them.
    void learn(std::uint64_t chance, const Pair& played, double lead, double rate);
    /// A version with this value did not fault.
    void note_sound(double value);
    /// Whether it lies beyond all such values, so that it may be the cause of a fault.
    bool is_untried(double value) const { return value < sound_[0] || value > sound_[1]; }
    /// Of two versions, only the one with this value faulted.
    void note_fault(double faulted, double sound);
    /// Shortens the reach, since these values went too far.
    void stay_within(const Pair& played);
    /// Lets the reach grow back a little, after a round without a fault.
    void recover();
    /// The faults so far were not the values' doing.
    void forget_faults();
    /// Moves the centre this much of the way to a value.
    void move_towards(double value, double part);
    /// Adds the centre after so many rounds to the average that `estimate` is.
    void add_to_average(std::int64_t rounds);
    /// Goes on, after so many rounds, in a range that contains the present one.
    void widen(const Parameter& parameter, std::int64_t rounds);

    /// The value that is so far along the range, from 0 to 1.
    double value_at(double place) const;
    double place_of(double value) const { return (value - parameter_.min) / width(); }
    /// It is never beyond the values that played without a fault, once any has faulted.
    double estimate(bool any_faulted) const;
    /// The values of a slope round, the lower first.
    Pair slope_values() const { return {value_at(centre_ - step()), value_at(centre_ + step())}; }
    /// Whether a wider range might hold a better value.
    bool is_at_edge() const;

private:
    double width() const { return parameter_.max > parameter_.min ? parameter_.max - parameter_.min : 1; }
    bool is_probe(std::uint64_t chance) const;
    bool probes_inwards() const { return centre_ < reach() || centre_ > 1 - reach(); }
    double least_step() const;
    double reach() const;
    double step() const;

    Parameter parameter_;
    double centre_;
    double average_;
    double weight_ = 0;
    std::int64_t rounds_before_average_ = 0;
    double steepness_ = 0;  ///< By how much probes have lost, in sum, beyond what is tolerated.
    double fault_side_ = 0; ///< Recent faults of the higher value, less those of the lower.
    double fault_limit_;    ///< On the reach.
    int shortenings_ = 0;
    Pair sound_{HUGE_VAL, -HUGE_VAL}; ///< The lowest and the highest value that did not fault.
};

} // namespace arena::tune
