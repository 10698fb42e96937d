#include "arena/standings/report.hpp"

#include "arena/standings/history.hpp"
#include "arena/standings/scoreboard.hpp"

namespace arena {

Report::Report(const worlds::FindRules& find_rules, const Query& query)
    : filters_(query.where.begin(), query.where.end()), breakdown_(query.by), wants_history_(query.history),
      roster_(find_rules) {
    if (query.worst) worst_.emplace(*query.worst, find_rules);
}

ResultsEnd Report::read(const std::string& path) {
    if (filters_.empty() && !breakdown_)
        return ResultsReader{[this](const Result& result) { add(result, nullptr); }}.read_at(path);
    const auto take = [this](const Result& result, const boost::json::object& object) { add(result, &object); };
    return ResultsReader{.take_with_object = take}.read_at(path);
}

void Report::add(const Result& result, const boost::json::object* object) {
    ++results_read_;
    bool passes = true;
    for (ResultFilter& filter : filters_) passes &= filter.passes(*object); // Each must see whether its path is there.
    if (!passes) return roster_.pass_over(result);

    Outcome& outcome = outcomes_.emplace_back(roster_.read(result));
    outcome.serial = static_cast<std::uint32_t>(outcomes_.size() - 1);
    if (wants_history_) outcome.ended = seconds_of(result.ended_at);
    if (breakdown_) breakdown_->note(*object, result.players.size());
    if (worst_) worst_->note(result, outcome.serial);
    if (on_result) on_result(result);
}

Standings Report::finish() {
    for (const ResultFilter& filter : filters_) filter.path().require_found();
    Scoreboard scoreboard;
    scoreboard.add_all(outcomes_);
    Standings standings = scoreboard.standings(roster_);
    if (breakdown_) standings.breakdown = breakdown_->finish(outcomes_, roster_, standings);
    if (worst_) standings.worst = worst_->finish(outcomes_, roster_, standings);
    if (wants_history_) standings.history = history_of(outcomes_, roster_, standings);
    return standings;
}

} // namespace arena
