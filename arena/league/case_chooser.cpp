#include "arena/league/case_chooser.hpp"

#include "arena/runner/runner.hpp"

#include <algorithm>

namespace arena {

CaseChooser::CaseChooser(const worlds::Rules& rules, worlds::Seed seed)
    : rules_(&rules), seeds_of_run_(seed, worlds::SeedUse::world) {
    const worlds::referee::Contest* const contest = worlds::referee::contest_of(rules);
    is_contest_ = contest != nullptr;
    for (std::uint32_t place = 0; is_contest_ && place < contest->count; ++place) add_seed(contest->first_seed + place);
}

void CaseChooser::add_seed(worlds::Seed seed) {
    if (listed_.insert(seed).second) seeds_.push_back(seed);
}

void CaseChooser::count(int bot, worlds::Seed seed) {
    if (!is_contest_) add_seed(seed);
    if (listed_.contains(seed)) ++bots_[bot].runs[seed];
}

void CaseChooser::pass_over_played(Bot& bot) const {
    for (; is_contest_ || bot.next < seeds_.size(); ++bot.next) {
        const auto runs = bot.runs.find(seeds_[bot.next % seeds_.size()]);
        if (runs == bot.runs.end() || std::cmp_less_equal(runs->second, bot.next / seeds_.size())) return;
    }
}

CaseChooser::Choice CaseChooser::choose(const std::vector<int>& active) {
    for (const int number : active) pass_over_played(bots_[number]);
    const int number =
        *std::ranges::min_element(active.rbegin(), active.rend(), {}, [this](int each) { return bots_[each].next; });
    Bot& bot = bots_[number];
    while (!is_contest_ && bot.next == seeds_.size()) add_seed(drawn_seed_for(*rules_, seeds_of_run_.next_seed()));
    const worlds::Seed seed = seeds_[bot.next % seeds_.size()];
    ++bot.runs[seed];
    return {number, seed};
}

std::optional<std::int64_t> CaseChooser::matches_lacking(const std::vector<int>& active) const {
    if (!is_contest_) return std::nullopt;
    std::int64_t lacking = 0;
    for (const int bot : active)
        lacking += std::ssize(seeds_) - (bots_.contains(bot) ? std::ssize(bots_.at(bot).runs) : 0);
    return lacking;
}

} // namespace arena
