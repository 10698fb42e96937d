#include "arena/standings/void_log.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

double log_likelihood(double failed, double played) {
    const auto part = [all = failed + played](double count) { return count > 0 ? count * std::log(count / all) : 0; };
    return part(failed) + part(played);
}

} // namespace

void VoidLog::add_played(const Outcome& match) {
    if (!voids_.empty()) voids_.erase({match.batch, match.index, match.seed});
    ++played_;
    for (const int bot : bots_of(match)) {
        played_by_bot_.resize(std::max<std::size_t>(played_by_bot_.size(), bot + 1));
        ++played_by_bot_[bot];
    }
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

std::vector<int> VoidLog::culprits() const {
    constexpr double clear_evidence = 6; // The logarithm of a likelihood ratio.
    constexpr double clear_margin = 2;   // Over a bot that was merely its opponent each time.
    std::vector<const BotSet*> unexplained;
    for (const auto& [key, bots] : voids_) unexplained.push_back(&bots);
    std::vector<int> found;
    while (!unexplained.empty()) {
        std::map<int, double> failed_with;
        for (const BotSet* bots : unexplained)
            for (const int bot : *bots) ++failed_with[bot];
        const auto failed = static_cast<double>(unexplained.size());
        const auto played = static_cast<double>(played_);
        std::vector<std::pair<double, int>> evidence{{0, -1}};
        for (const auto& [bot, own_failed] : failed_with) {
            const auto own_played = static_cast<double>(played_with(bot));
            if (own_failed * (played - own_played) > (failed - own_failed) * own_played)
                evidence.emplace_back(log_likelihood(own_failed, own_played) +
                                          log_likelihood(failed - own_failed, played - own_played) -
                                          log_likelihood(failed, played),
                                      bot);
        }
        std::ranges::sort(evidence, std::greater());
        if (evidence[0].first < clear_evidence) break;
        // Two that never failed together are two culprits, however alike their figures are.
        const auto is_rival = [&](const auto& other) {
            return other.second != evidence[0].second && evidence[0].first - other.first < clear_margin &&
                   2 * std::ranges::count_if(
                           unexplained,
                           [&](const BotSet* bots) {
                               return bots->contains(evidence[0].second) && bots->contains(other.second);
                           }) >
                       std::llround(failed_with[evidence[0].second]);
        };
        if (std::ranges::any_of(evidence, is_rival)) break;
        found.push_back(evidence[0].second);
        std::erase_if(unexplained, [&](const BotSet* bots) { return bots->contains(found.back()); });
    }
    return found;
}

} // namespace arena
