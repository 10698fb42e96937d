#include "arena/standings/void_log.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace arena {
namespace {

double log_likelihood(double failed, double played) {
    const auto part = [all = failed + played](double count) { return count > 0 ? count * std::log(count / all) : 0; };
    return part(failed) + part(played);
}

struct Tally {
    double failed = 0;
    double played = 0;
};
using Tallies = std::map<BotSet, Tally>;

Tallies without(Tallies tallies, int bot) {
    std::erase_if(tallies, [&](const auto& each) { return each.first.contains(bot); });
    return tallies;
}

/// The logarithm of a likelihood ratio for each bot with which more matches fail than without, the highest first.
std::vector<std::pair<double, int>> evidence_in(const Tallies& tallies) {
    Tally all;
    std::map<int, Tally> by_bot;
    for (const auto& [bots, tally] : tallies) {
        all = {all.failed + tally.failed, all.played + tally.played};
        for (const int bot : bots) by_bot[bot] = {by_bot[bot].failed + tally.failed, by_bot[bot].played + tally.played};
    }
    std::vector<std::pair<double, int>> evidence;
    for (const auto& [bot, own] : by_bot)
        if (own.failed * (all.played - own.played) > (all.failed - own.failed) * own.played)
            evidence.emplace_back(log_likelihood(own.failed, own.played) +
                                      log_likelihood(all.failed - own.failed, all.played - own.played) -
                                      log_likelihood(all.failed, all.played),
                                  bot);
    std::ranges::sort(evidence, std::greater());
    return evidence;
}

std::optional<int> clear_culprit_in(const Tallies& tallies) {
    constexpr double clear_evidence = 6;
    constexpr double clear_margin = 2; // Over a bot that was merely its opponent each time.
    const auto evidence = evidence_in(tallies);
    if (evidence.empty() || evidence[0].first < clear_evidence) return std::nullopt;
    const int suspect = evidence[0].second;
    const auto failed_with = [&](int other) {
        double failed = 0;
        for (const auto& [bots, tally] : tallies)
            failed += bots.contains(suspect) && bots.contains(other) ? tally.failed : 0;
        return failed;
    };
    // Two that seldom failed together are two culprits, however alike their figures are.
    const auto is_rival = [&](const auto& other) {
        return other.second != suspect && evidence[0].first - other.first < clear_margin &&
               2 * failed_with(other.second) > failed_with(suspect);
    };
    return std::ranges::any_of(evidence, is_rival) ? std::nullopt : std::optional(suspect);
}

} // namespace

void VoidLog::add_played(const Outcome& match, const BotSet& bots) {
    if (!voids_.empty()) voids_.erase({match.batch, match.index, match.seed});
    if (played_[hash_of(bots)]++ == 0) groups_.push_back(bots);
}

void VoidLog::add_void(const Outcome& match, const std::string& cause) {
    if (voids_.empty()) first_cause_ = cause.substr(0, cause.find('\n'));
    voids_.emplace(Key{match.batch, match.index, match.seed}, bots_of(match));
}

std::int64_t VoidLog::count_in_batch(std::uint32_t batch) const {
    return std::ranges::count_if(voids_, [&](const auto& match) { return std::get<0>(match.first) == batch; });
}

std::int64_t VoidLog::count_with(int bot) const {
    return std::ranges::count_if(voids_, [&](const auto& match) { return match.second.contains(bot); });
}

std::int64_t VoidLog::count_owed_to(int bot, const std::vector<int>& culprits) const {
    const bool is_culprit = std::ranges::count(culprits, bot) > 0;
    return std::ranges::count_if(voids_, [&](const auto& match) {
        return match.second.contains(bot) &&
               (is_culprit || std::ranges::none_of(culprits, [&](int other) { return match.second.contains(other); }));
    });
}

std::int64_t VoidLog::played_with(int bot) const {
    std::int64_t played = 0;
    for (const BotSet& bots : groups_) played += bots.contains(bot) ? played_.at(hash_of(bots)) : 0;
    return played;
}

std::vector<int> VoidLog::culprits() const {
    if (voids_.empty()) return {};
    Tallies unexplained;
    for (const BotSet& bots : groups_) unexplained[bots].played = static_cast<double>(played_.at(hash_of(bots)));
    for (const auto& [key, bots] : voids_) ++unexplained[bots].failed;
    std::vector<int> found;
    for (;;) {
        std::optional<int> culprit = clear_culprit_in(unexplained);
        // Two culprits hide each other, since matches fail without either.
        if (const auto suspects = evidence_in(unexplained); !culprit && suspects.size() > 1)
            for (const auto& [evidence, suspect] : std::span(suspects).first(2))
                if (!culprit) culprit = clear_culprit_in(without(unexplained, suspect));
        if (!culprit) return found;
        found.push_back(*culprit);
        unexplained = without(std::move(unexplained), *culprit);
    }
}

} // namespace arena
