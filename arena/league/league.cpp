#include "arena/league/league.hpp"

#include "arena/batch/schedule.hpp"
#include "arena/games/games.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"

#include <algorithm>

namespace arena {

League::League(const LeagueFolder& folder, BotContext context, const Options& options)
    : folder_(&folder), context_(std::move(context)), options_(options), replays_(folder.settings().replay_mb),
      run_(options.seed), results_(find_rules), chooser_(run_.seed()), seeds_(~std::uint64_t{run_.seed()}) {
    prepare_newcomers();
    if (!shortfall_.empty()) throw support::BadInput("{}", shortfall_);
    read_other_runs();
    replays_.settle();
    chooser_.start_from(results_.ratings());
    has_started_ = true;
}

std::string League::replay_folder() const { return folder_->settings().replay_mb == 0 ? "" : "replays/" + run_.name(); }

void League::read_other_runs() {
    results_.read_news(*folder_, file().path(), [this](const Result& result) { take_in(result); });
}

void League::take_in(const Result& result) {
    const std::optional<Outcome> outcome = results_.add(result);
    if (!outcome) return;
    replays_.note(result);
    if (has_started_)
        chooser_.add(*outcome);
    else
        chooser_.count(*outcome);
}

void League::add(const Result& result) {
    ++games_played_;
    start_failures_.note(result);
    take_in(result);
}

void League::list_active_bots() {
    active_.clear();
    has_newcomers_ = false;
    for (const Entry& entry : entries_.all()) {
        if (entry.retired) continue;
        const auto entrant = entrants_.find(results_.roster().enrol(entry.name));
        has_newcomers_ |= entrant == entrants_.end();
        if (entrant != entrants_.end() && entrant->second) active_.push_back(entrant->first);
    }
    const std::size_t needed = std::min(folder_->settings().players, 2);
    shortfall_ = active_.size() >= needed
                     ? ""
                     : fmt::format("{} has {} that can play, and needs {}. `arena league add` brings more",
                                   folder_->path(), active_.empty() ? "no bot" : "one bot", needed);
}

/// One that cannot start on this machine does not forfeit, since that would say nothing about its strength.
void League::prepare_newcomers() {
    for (const Entry& entry : entries_.all()) {
        if (entry.retired) continue;
        const auto [entrant, fresh] = entrants_.try_emplace(results_.roster().enrol(entry.name));
        if (!fresh) continue;
        try {
            entrant->second = entry.prepare(context_);
            if (has_started_) support::complain(entry.name + " has joined");
        } catch (const support::BadInput& error) {
            throw_if_interrupted();
            support::complain(fmt::format("warning: {} sits out this run: {}", entry.name, error.what()));
        }
    }
    list_active_bots();
}

void League::check_intervals() {
    if (!options_.until || !shortfall_.empty()) return;
    std::set<int> groups;
    std::size_t narrow = 0;
    for (const Standings::Row& row : results_.standings().rows) {
        if (std::ranges::count(active_, results_.roster().number_of(row.name)) == 0) continue;
        groups.insert(row.rating.group);
        if (row.rating.error && *row.rating.error <= *options_.until) ++narrow;
    }
    intervals_are_done_ = narrow == active_.size() && groups.size() == 1;
    // With this much known of each bot, their own games are not what keeps their intervals wide.
    const double enough = std::min(*options_.until / 4, 100.0);
    const auto is_exhausted = [&](int bot) { return chooser_.least_error(bot) < enough; };
    if (!intervals_are_done_ && std::ranges::all_of(active_, is_exhausted))
        shortfall_ =
            fmt::format("more games hardly narrow the intervals, so +-{} is not reached. Ratings are measured from "
                        "the mean of all bots, and one that wins or loses nearly every game, or that retired "
                        "after few, widens them all",
                        *options_.until);
}

bool League::can_go_on() const {
    return next_index_ != options_.games && !has_newcomers_ && !intervals_are_done_ && shortfall_.empty();
}

void League::start_round() {
    const int players = folder_->settings().players;
    const std::vector<int> group = chooser_.choose(active_, std::min<std::size_t>(active_.size(), players));
    Schedule rotations({static_cast<int>(group.size()), players, false, static_cast<std::uint32_t>(seeds_())});
    const BatchLabel label{run_.name(), run_.seed(), std::string(league_schedule), 1, players};
    while (round_.size() < group.size() && next_index_ != options_.games) {
        const ScheduledMatch match = rotations.next();
        round_.push_back({next_index_++, match.seed, {}, label});
        for (const int bot : match.bots) round_.back().entrants.push_back(*entrants_.at(group[bot]));
    }
}

std::optional<Assignment> League::next() {
    if (round_.empty()) {
        entries_time_.run_if_due([this] {
            if (entries_.refresh()) list_active_bots();
        });
        results_time_.run_if_due([this] { read_other_runs(); });
        intervals_time_.run_if_due([this] { check_intervals(); });
        if (!can_go_on()) return std::nullopt;
        start_round();
    }
    Assignment assignment = std::move(round_.front());
    round_.pop_front();
    start_failures_.apply(assignment.entrants);
    return assignment;
}

bool League::refill() {
    read_other_runs();
    entries_.refresh();
    if (next_index_ == options_.games) {
        shortfall_.clear();
        return false;
    }
    prepare_newcomers();
    check_intervals();
    return can_go_on();
}

Standings League::standings() const { return with_entries(results_.standings(), *folder_, entries_); }

std::string League::newest_bot() const {
    const std::vector<Entry>& all = entries_.all();
    const auto newest = std::find_if(all.rbegin(), all.rend(), [](const Entry& entry) { return !entry.retired; });
    return newest == all.rend() ? "" : newest->name;
}

} // namespace arena
