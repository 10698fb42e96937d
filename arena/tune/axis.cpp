#include "arena/tune/axis.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

// The constants were chosen with bench/linked/tuning_methods.cpp.
namespace arena::tune {
namespace {

constexpr double full_reach = 0.2;
constexpr double least_reach = 1e-12;
/// Above a half, so that two whole values differ even where the centre is at an end of the range.
constexpr double least_whole_step = 0.6;

constexpr std::uint64_t probes_in_a_hundred = 10;
constexpr std::uint64_t probes_in_a_hundred_when_steep = 30;
/// The mean lead of the centre over a probe at which the reach stays as it is. It is about 125 Elo.
constexpr double tolerated_lead = 0.35;
/// Chance alone seldom takes the steepness above this, and the reach shrinks only beyond it.
constexpr double steepness_by_chance = 3.5;
constexpr double shrinking_per_steepness = 0.2;

/// A value near an end of its range, such as 0.001 in 0 to 1, often matters on the scale of that distance. So the
/// step there is this much of the distance, unless probes show that a longer one is harmless.
constexpr double step_per_edge_distance = 0.7;
constexpr double least_step_per_reach = 0.25;
/// In steps. It lets the average settle on an end of the range, and not just short of it.
constexpr double overshoot = 0.25;

constexpr double fault_memory = 0.9;
constexpr double faults_on_one_side = 5.5;
constexpr double shortening_after_faults = 0.6;
/// The reach grows back by this much a round at first, and more slowly each time that it has been shortened.
constexpr double first_recovery = 0.2;
constexpr int shortenings_for_a_known_cause = 4;

double edge_distance(double place) { return std::min(place, 1 - place); }

} // namespace

Axis::Axis(Parameter parameter)
    : parameter_(std::move(parameter)), centre_(place_of(parameter_.start)), average_(centre_),
      fault_limit_(full_reach) {
    const double first_step = step_per_edge_distance * edge_distance(centre_);
    if (first_step == 0 || first_step >= full_reach / 2) return;
    const double first_reach = std::min(first_step / least_step_per_reach, std::sqrt(first_step * full_reach));
    steepness_ = steepness_by_chance + std::log(full_reach / first_reach) / shrinking_per_steepness;
}

double Axis::least_step() const { return parameter_.whole ? least_whole_step / width() : least_reach; }

double Axis::reach() const {
    const double shrunk =
        full_reach * std::exp(-shrinking_per_steepness * std::max(0.0, steepness_ - steepness_by_chance));
    return std::max(std::min(shrunk, fault_limit_), least_step());
}

double Axis::step() const {
    const double most = reach();
    const double near_edge = std::max(step_per_edge_distance * edge_distance(centre_),
                                      most * std::max(least_step_per_reach, most / full_reach));
    return std::max(std::min(most, near_edge), least_step());
}

double Axis::value_at(double place) const {
    const auto& [name, whole, start, min, max, held, declared_name] = parameter_;
    if (held) return start;
    if (place <= 0 || place >= 1) return place <= 0 ? min : max;
    const double exact = min + place * (max - min);
    if (whole) return std::round(exact);
    // Digits far below a step would claim a precision that is not there.
    constexpr double roundings_in_a_step = 20;
    const auto decimals = static_cast<int>(-std::floor(std::log10(step() * (max - min) / roundings_in_a_step)));
    const double unit = std::pow(10.0, -decimals);
    const std::string digits = fmt::format("{:.{}f}", std::round(exact / unit) * unit, std::max(decimals, 0));
    return std::clamp(support::parse_number<double>(digits).value_or(exact), min, max);
}

bool Axis::is_probe(std::uint64_t chance) const {
    return (chance >> 2) % 100 <
           (steepness_ > steepness_by_chance / 2 ? probes_in_a_hundred_when_steep : probes_in_a_hundred);
}

Axis::Pair Axis::draw(std::uint64_t chance) const {
    Pair pair = slope_values();
    if (is_probe(chance)) {
        const bool upwards = probes_inwards() ? centre_ < 0.5 : (chance & 2) != 0;
        pair = {value_at(centre_), value_at(centre_ + (upwards ? reach() : -reach()))};
    }
    if ((chance & 1) != 0) std::swap(pair[0], pair[1]);
    return pair;
}

void Axis::learn(std::uint64_t chance, const Pair& played, double lead, double rate) {
    const bool probe = is_probe(chance);
    if (!probe || !probes_inwards()) {
        const double move = rate * lead * (place_of(played[0]) - place_of(played[1]));
        // Never beyond the winner. Otherwise many rounds that were played at once would all push the same way.
        double winner = place_of(played[lead > 0 ? 0 : 1]);
        if (!parameter_.whole && edge_distance(winner) == 0) winner += std::copysign(overshoot * step(), winner - 0.5);
        centre_ = std::clamp(centre_ + move, std::min(centre_, winner), std::max(centre_, winner));
    }
    if (!probe || played[0] == played[1]) return;
    const double most =
        steepness_by_chance + std::max(0.0, std::log(full_reach / least_step())) / shrinking_per_steepness;
    steepness_ = std::clamp(steepness_ + ((chance & 1) != 0 ? -lead : lead) - tolerated_lead, 0.0, most);
}

void Axis::note_sound(double value) { sound_ = {std::min(sound_[0], value), std::max(sound_[1], value)}; }

void Axis::note_fault(double faulted, double sound) {
    fault_side_ = fault_memory * fault_side_ + (faulted > sound) - (faulted < sound);
    if (std::abs(fault_side_) < faults_on_one_side) return;
    fault_side_ = 0;
    stay_within({faulted, sound});
    shortenings_ += shortenings_for_a_known_cause;
}

// It goes by the values and not by the reach, which may have been shortened since they were drawn.
void Axis::stay_within(const Pair& played) {
    const double limit = shortening_after_faults * std::abs(place_of(played[0]) - place_of(played[1])) / 2;
    if (limit == 0 || limit >= fault_limit_) return;
    fault_limit_ = limit;
    ++shortenings_;
}

void Axis::recover() {
    fault_limit_ = std::min(full_reach, fault_limit_ * (1 + first_recovery / std::pow(1 + shortenings_, 1.5)));
}

void Axis::forget_faults() {
    fault_limit_ = full_reach;
    shortenings_ = 0;
}

double Axis::estimate(bool any_faulted) const {
    const double value = value_at(average_);
    return any_faulted && !parameter_.held ? std::clamp(value, sound_[0], sound_[1]) : value;
}

void Axis::move_towards(double value, double part) { centre_ += part * (place_of(value) - centre_); }

void Axis::add_to_average(std::int64_t rounds) {
    // With a short reach, the centre is placed more finely.
    const double weight = std::pow(static_cast<double>(rounds - rounds_before_average_), 2) / reach();
    weight_ += weight;
    average_ += (centre_ - average_) * weight / weight_;
}

void Axis::widen(const Parameter& parameter, std::int64_t rounds) {
    if (parameter == parameter_) return;
    Axis wider(parameter);
    wider.sound_ = sound_;
    wider.rounds_before_average_ = rounds;
    if (!parameter_.held) {
        const auto moved = [&](double place) { return wider.place_of(parameter_.min + place * width()); };
        const double growth = wider.width() / width();
        // Centres that an edge held back say nothing of where the best value is, so their average starts again.
        const bool was_held_back = edge_distance(average_) < step();
        wider.centre_ = moved(std::clamp(centre_, 0.0, 1.0));
        wider.average_ = moved(std::clamp(average_, 0.0, 1.0));
        if (!was_held_back) {
            wider.weight_ = weight_ * growth;
            wider.rounds_before_average_ = rounds_before_average_;
        }
        // The reach keeps its length in the parameter's own units, until probes show that a longer one is harmless.
        wider.steepness_ = std::max(steepness_, steepness_by_chance) + std::log(growth) / shrinking_per_steepness;
        if (fault_limit_ < full_reach) wider.fault_limit_ = fault_limit_ / growth;
        wider.shortenings_ = shortenings_;
    }
    *this = std::move(wider);
}

bool Axis::is_at_edge() const {
    if (parameter_.held) return false;
    if (!parameter_.whole) return edge_distance(average_) <= overshoot * step();
    const bool is_switch = parameter_.max - parameter_.min == 1;
    return !is_switch && edge_distance(place_of(value_at(average_))) <= overshoot * step();
}

} // namespace arena::tune
