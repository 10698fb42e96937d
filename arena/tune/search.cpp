#include "arena/tune/search.hpp"

#include "worlds/hash.hpp"

#include <algorithm>
#include <cmath>

namespace arena::tune {
namespace {

constexpr double first_rate = 0.08;
/// The rate falls with the square root of the rounds, once there are about this many.
constexpr double rounds_at_first_rate = 50;
/// The root mean square of the lead between equal bots that never draw. Other leads are scaled to it.
constexpr double usual_lead = 0.7;
constexpr double largest_lead = 1.5;
constexpr std::int64_t rounds_of_scale = 50;
/// The best value is often just short of those that crash. A shorter step deals with these, and a full loss would drive
/// the centre far from them.
constexpr double lead_over_untried_fault = 0.25;
constexpr double telling_chance = 0.001;

} // namespace

Search::Search(const Parameters& parameters, Objective objective, worlds::Seed seed)
    : objective_(objective),
      seed_(worlds::is_wide(seed) ? worlds::SeedFunction(seed, worlds::SeedUse::search)(0) : seed),
      starts_(starts_of(parameters)), axes_(parameters.begin(), parameters.end()), effects_(parameters.size()) {}

std::uint64_t Search::chance_of(std::int64_t round, std::size_t parameter) const {
    return worlds::Hash().add(seed_, round, parameter).value();
}

Versions Search::draw(std::int64_t round) const {
    Versions versions;
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter) {
        const Axis& axis = axes_[parameter];
        const std::uint64_t chance = chance_of(round, parameter);
        Axis::Pair pair = axis.draw(chance);
        // Until some version plays without a fault, the start is tried, and values from all over the range.
        if (has_only_faults())
            pair = {round % 4 == 1 ? starts_[parameter]
                                   : axis.value_at(std::ldexp(static_cast<double>(chance >> 32), -32)),
                    axis.value_at(std::ldexp(static_cast<double>(chance & UINT32_MAX), -32))};
        for (const int side : {0, 1}) versions[side].push_back(pair[side]);
    }
    return versions;
}

/// A fault is a loss, whatever the rank or score that came with it.
double Search::scaled_lead(const Round& round) {
    const auto& [first, second] = round.performances;
    if (first.faulted || second.faulted) {
        const Values& faulty = round.versions[first.faulted ? 0 : 1];
        bool untried = false;
        for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter)
            untried = untried || axes_[parameter].is_untried(faulty[parameter]);
        return (untried ? lead_over_untried_fault : 1) * (second.faulted - first.faulted);
    }
    const double lead = objective_ == Objective::rank ? first.win_share - second.win_share
                                                      : round.relative_lead.value_or(first.score - second.score);
    if (!std::isfinite(lead * lead)) return lead > 0 ? largest_lead : lead < 0 ? -largest_lead : 0;
    mean_squared_lead_ +=
        (lead * lead - mean_squared_lead_) / static_cast<double>(std::min(++scaled_rounds_, rounds_of_scale));
    double scale = std::sqrt(mean_squared_lead_) / usual_lead;
    // Where most rounds are level, the others say more.
    if (objective_ == Objective::rank) scale = std::clamp(scale, 0.5, 1.0);
    return scale == 0 ? 0 : std::clamp(lead / scale, -largest_lead, largest_lead);
}

void Search::leave_faults(const Versions& versions) {
    if (last_sound_.empty()) return;
    ++double_faults_running_;
    std::vector<int> untried;
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter)
        untried.push_back(axes_[parameter].is_untried(versions[0][parameter]) +
                          axes_[parameter].is_untried(versions[1][parameter]));
    const int most_untried = std::ranges::max(untried);
    // With no value to suspect, one such round is chance, and several are values that fault only together.
    if (most_untried == 0 && double_faults_running_ == 1) {
        ++double_faults_by_chance_;
        // Values that fault would by now have done so beside some that do not.
        if (!any_faulted_alone_)
            for (Axis& axis : axes_) axis.forget_faults();
        return;
    }
    // A bot may also fail on some seeds whatever its values, and then it takes a longer run to cast doubt on them.
    const double chance = static_cast<double>(double_faults_by_chance_) / static_cast<double>(rounds_);
    if (std::pow(chance, static_cast<double>(double_faults_running_)) > telling_chance) return;
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter) {
        if (untried[parameter] < most_untried) continue;
        axes_[parameter].stay_within({versions[0][parameter], versions[1][parameter]});
        if (double_faults_running_ > 1) axes_[parameter].move_towards(last_sound_[parameter], 0.5);
    }
}

void Search::restart_at(const Values& values) {
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter)
        axes_[parameter].move_towards(values[parameter], 1);
}

void Search::learn(const Round& round) {
    const auto& [first, second] = round.performances;
    const bool was_lost = has_only_faults();
    const double rate = first_rate / std::sqrt(1 + static_cast<double>(rounds_++) / rounds_at_first_rate);
    any_faulted_ = any_faulted_ || first.faulted || second.faulted;
    if (first.faulted && second.faulted) return leave_faults(round.versions);
    double_faults_running_ = 0;
    any_faulted_alone_ = any_faulted_alone_ || first.faulted || second.faulted;
    const int sound = first.faulted ? 1 : 0;
    last_sound_ = round.versions[sound];
    if (was_lost) restart_at(last_sound_);

    const double lead = scaled_lead(round);
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter) {
        Axis& axis = axes_[parameter];
        const Axis::Pair played{round.versions[0][parameter], round.versions[1][parameter]};
        effects_[parameter].add(played[0] - starts_[parameter], played[1] - starts_[parameter], lead);
        if (!was_lost) axis.learn(chance_of(round.number, parameter), played, lead, rate);
        if (first.faulted || second.faulted)
            axis.note_fault(played[1 - sound], played[sound]);
        else
            axis.recover();
        for (const int side : {0, 1})
            if (!round.performances[side].faulted) axis.note_sound(played[side]);
        axis.add_to_average(rounds_);
    }
}

void Search::widen(const Parameters& parameters) {
    for (std::size_t parameter = 0; parameter < axes_.size(); ++parameter)
        axes_[parameter].widen(parameters[parameter], rounds_);
}

Values Search::estimate() const {
    if (last_sound_.empty()) return starts_;
    Values values(axes_.size());
    std::ranges::transform(axes_, values.begin(), [&](const Axis& axis) { return axis.estimate(any_faulted_); });
    return values;
}

} // namespace arena::tune
