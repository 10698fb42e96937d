#include "arena/league/league.hpp"

#include "arena/batch/identity.hpp"
#include "arena/batch/schedule.hpp"
#include "arena/frozen/frozen_bot.hpp"
#include "arena/league/attempts.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/league/low_priority.hpp"
#include "arena/process/signals.hpp"
#include "arena/results/results_cache.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ranges>
#include <thread>

namespace arena {
namespace {

/// Its copy's own files are checked as they are copied. These are those that it has read elsewhere.
FileHashes outside_files(const RecordedFiles& recorded) {
    FileHashes files = recorded.hashes.value_or(FileHashes());
    std::erase_if(files, [](const auto& file) { return !file.first.starts_with('/'); });
    return files;
}

} // namespace

League::League(const LeagueFolder& folder, Runner& runner, const worlds::Setup& setup, Fitness& fitness,
               const Options& options)
    : folder_(&folder), context_(runner.bot_context()), fitness_(&fitness), options_(options), entries_(folder.path()),
      replays_(folder), run_(folder, options.seed), results_(folder.find_rules()),
      chooser_(worlds::is_wide(run_.seed()) ? worlds::SeedFunction(run_.seed(), worlds::SeedUse::opponents)(0)
                                            : run_.seed()),
      case_chooser_(runner.game().rules, run_.seed()), seeds_(run_.seed(), worlds::SeedUse::rounds),
      rules_(&runner.game().rules) {
    for (const Entry& entry : entries_.all())
        if (!entry.retired) results_.roster().enrol(entry.name);
    ResultsCache::tidy(folder.path());
    read_other_runs();
    compare_conditions(runner, setup);
    require_same_cases(results_.roster(), runner);
    continue_sizes();
    if (const PreparedReferee* referee = runner.referee()) try {
            referee->bundle().files->continue_from(outside_files(results_.roster().referee_files()), {}, std::nullopt);
        } catch (const support::BadInput& error) {
            throw support::BadInput("the referee is not the one that played the league's matches: {}", error.what());
        }
    take_in_all_newcomers();
    if (!shortfall_.empty() && !options.lasts) throw support::BadInput("{}", shortfall_);
    replays_.settle();
    chooser_.adopt(results_.fit());
    has_started_ = true;
}

std::string League::replay_folder() const { return folder_->settings().replay_mb == 0 ? "" : run_.replay_folder(); }

void League::read_other_runs() {
    results_.read_news(*folder_, file().path(), [this](const Result& result) { take_in(result); });
}

void League::take_in(const Result& result) {
    const std::optional<Outcome> outcome = results_.add(result);
    if (!outcome) return;
    has_any_result_ = true;
    if (!has_started_ && (!latest_of_others_ || latest_of_others_->ended_at < result.ended_at))
        latest_of_others_ = result;
    replays_.note(result);
    if (outcome->players.size() == 1) {
        if (!result.batch || result.batch->id != run_.name()) case_chooser_.count(outcome->players[0].bot, result.seed);
    } else if (has_started_)
        chooser_.add(*outcome);
    else
        chooser_.count(*outcome);
}

void League::add(const Result& result) {
    ++games_played_;
    voids_in_a_row_ = 0;
    take_in(result);
}

void League::add_void(const Result& result) {
    constexpr int voids_to_sit_out = 4;
    constexpr int games_per_tolerable_void = 10;
    ++voids_in_a_row_;
    take_in(result);
    if (result.solved) return; // It counts against its solver, and cases come to an end.
    const Roster& roster = results_.roster();
    for (const int bot : roster.voids().culprits()) {
        const std::string name = roster.bots()[bot].name;
        // What it did in earlier runs names it, but each run gives it a new chance.
        if (std::ranges::count(result.players, name, &Result::Player::name) == 0 || !entrants_[bot]) continue;
        const std::int64_t voids = roster.voids().count_with(bot);
        if (voids_in_this_run_[name] + 1 < voids_to_sit_out ||
            voids * games_per_tolerable_void < roster.voids().played_with(bot))
            continue;
        sit_out(
            name,
            fmt::format("the referee failed in {} of its {} matches", voids, voids + roster.voids().played_with(bot)),
            *result.void_cause);
        list_active_bots();
    }
    for (const Result::Player& player : result.players) ++voids_in_this_run_[player.name];
    // A hosted league must outlast any entry, so with no culprit the newest goes.
    constexpr int most_voids_in_a_row = 10;
    if (!options_.lasts || voids_in_a_row_ % most_voids_in_a_row != 0) return;
    const auto newest =
        std::ranges::find_if(std::views::reverse(active_), [&](int bot) {
            return std::ranges::count(result.players, roster.bots()[bot].name, &Result::Player::name) > 0;
        }).base();
    if (newest == active_.begin()) return;
    sit_out(std::string(roster.bots()[*std::prev(newest)].name), "the referee failed in ten matches in a row",
            *result.void_cause);
    list_active_bots();
}

bool League::has_explained(const Result& result) const {
    if (options_.lasts || (result.solved && has_any_result_)) return true;
    // With many players a round, the limit would be reached before the line-up had changed.
    const auto players = std::ssize(result.players);
    if (players > 2 && std::ssize(active_) > players && *result.index % players != 0) return true;
    return std::ranges::any_of(result.players, [this](const Result::Player& player) {
        const auto entrant = entrants_.find(*results_.roster().number_of(player.name));
        return entrant == entrants_.end() || !entrant->second;
    });
}

/// The league's file may have been edited.
void League::compare_conditions(const Runner& runner, worlds::Setup setup) const {
    if (!latest_of_others_) return;
    const Result& earlier = *latest_of_others_;
    const std::string file = *folder_ / league_file;
    if (!support::equal_ignoring_case(earlier.conditions.game, runner.game().rules.name))
        throw support::BadInput(
            "the league's matches are of {}, and {} now leads to {}. Put that back, or make a new league",
            earlier.conditions.game, file, runner.game().rules.name);
    const MatchSizes& sizes = folder_->settings().players;
    const MatchSizes were = earlier.batch && earlier.batch->players.count() > 1
                                ? earlier.batch->players
                                : static_cast<int>(earlier.players.size());
    if (!std::ranges::is_permutation(were.all(), sizes.all()))
        throw support::BadInput(
            "the league's matches have {} players, and {} now says {}. Put that back, or make a new league",
            were.text(), file, sizes.text());
    setup = with_players(std::move(setup), earlier.players.size());
    setup.seed = earlier.seed;
    if (const std::string change =
            first_difference(listed(earlier.conditions), listed(runner.conditions(std::move(setup))));
        !change.empty())
        support::complain(fmt::format("warning: {}. The new matches will be rated together with the old", change));
}

void League::list_active_bots() {
    note_entries(results_.roster(), entries_);
    const std::vector<int> before = std::exchange(active_, {});
    for (const Entry& entry : entries_.all()) {
        const auto entrant = entrants_.find(results_.roster().enrol(entry.name));
        if (entrant == entrants_.end() || !entrant->second) continue;
        if (entry.retired)
            entrants_.erase(entrant); // Its working copies go with it.
        else
            active_.push_back(entrant->first);
    }
    if (options_.lasts && std::ranges::any_of(active_, [&](int bot) { return std::ranges::count(before, bot) == 0; })) {
        if (games_for_a_newcomer_) options_.games = next_index_ - games_dropped_ + *games_for_a_newcomer_;
        intervals_are_done_ = false;
    }
    const std::size_t needed = folder_->settings().players.is_solo() ? 1 : 2;
    shortfall_ = active_.size() >= needed
                     ? ""
                     : fmt::format("{} has {} that can play, and needs {}. `arena league add` brings more",
                                   folder_->path(), active_.empty() ? "no bot" : "one bot", needed);
}

void League::start_preparing() {
    if (preparation_.valid()) return;
    for (const Entry& entry : entries_.all()) {
        if (entry.retired) continue;
        const int number = results_.roster().enrol(entry.name);
        if (!entrants_.try_emplace(number).second) continue;
        newcomer_ = entry.name;
        preparation_ = std::async(std::launch::async,
                                  [this, entry, outside = outside_files(results_.roster().bots()[number].files)] {
                                      give_way_to_matches();
                                      Bundle bundle = prepare_entry(entry, context_);
                                      bundle.files->continue_from(outside, entry.fingerprint, std::nullopt);
                                      if (const auto seed = entry.is_bundled() ? 1 : frozen_files_of(entry).trial_seed)
                                          fitness_->note_passed_trial(entry.name, *seed);
                                      return Entrant(entry.name, entry.command(), std::move(bundle));
                                  });
        return;
    }
}

void League::take_in_newcomer() {
    try {
        entrants_[results_.roster().enrol(newcomer_)] = preparation_.get();
        if (has_started_) support::complain(newcomer_ + " has joined");
        intervals_are_done_ = false;
    } catch (const support::BadInput& error) {
        throw_if_interrupted();
        sit_out(newcomer_, error.what());
    }
    list_active_bots();
    start_preparing();
}

void League::take_in_all_newcomers() {
    list_active_bots();
    for (start_preparing(); preparation_.valid();) take_in_newcomer();
}

/// It does not forfeit, since that would say nothing about its strength.
void League::sit_out(const std::string& name, const std::string& reason, const std::string& cause) {
    support::complain(fmt::format("warning: {} sits out this run: {}{}{}", name, reason,
                                  cause.empty() ? "" : ". Of the last, ", cause));
    if (const auto entry = std::ranges::find(entries_.all(), name, &Entry::name);
        options_.lasts && entry != entries_.all().end())
        store_attempt(*folder_, {.family = entry->family,
                                 .file = name,
                                 .at = support::utc_time_now(),
                                 .reason = "It had joined, but cannot play on: " + reason});
    entrants_[results_.roster().enrol(name)].reset();
    games_dropped_ += static_cast<std::int64_t>(std::erase_if(
        round_, [&](const Assignment& match) { return std::ranges::count(match.entrants, name, &Entrant::name) > 0; }));
}

void League::add_unfit(const UnfitBot& bot) {
    ++games_dropped_;
    if (!entrants_[results_.roster().enrol(bot.name)]) return;
    sit_out(bot.name, bot.reason);
    list_active_bots();
}

std::int64_t League::games_left() const {
    if (options_.games) return *options_.games + games_dropped_ - next_index_;
    return case_chooser_.matches_lacking(active_).value_or(INT64_MAX);
}

std::optional<std::int64_t> League::games_wanted() const {
    const std::optional<std::int64_t> lacking = case_chooser_.matches_lacking(active_);
    return options_.games || !lacking ? options_.games : next_index_ - games_dropped_ + *lacking;
}

void League::check_intervals() {
    if (!options_.until || !shortfall_.empty()) return;
    const auto sits_out = [this](const std::string& name) {
        const auto entrant = entrants_.find(results_.roster().enrol(name));
        return entrant != entrants_.end() && !entrant->second && !(preparation_.valid() && name == newcomer_);
    };
    const auto plays = [this](const std::string& name) {
        return std::ranges::count(active_, results_.roster().number_of(name)) > 0;
    };
    const Standings standings = results_.standings();
    too_wide_.clear();
    for (const auto& [name, excess] : wider_than(*options_.until, standings, plays))
        too_wide_[*results_.roster().number_of(name)] = excess;
    intervals_are_done_ = too_wide_.empty();
    if (intervals_are_done_) {
        const auto counts = [&](const std::string& name) { return plays(name) || sits_out(name); };
        for (const auto& [name, excess] : wider_than(*options_.until, standings, counts))
            if (sits_out(name))
                shortfall_ = fmt::format("{} sits out, so it does not reach +-{}", name, *options_.until);
        return;
    }
    // With this much known of a bot, its own games are not what keeps its interval wide.
    const double enough = std::min(*options_.until / 4, 100.0);
    const auto is_exhausted = [&](const auto& bot) { return chooser_.least_error(bot.first) < enough; };
    const auto pairs = std::ssize(active_) * std::ssize(active_);
    if (games_played_ > 0 && results_.roster().repeats().latest_in_a_row() >= 40 + 10 * pairs)
        shortfall_ = fmt::format("the matches only repeat each other, so +-{} is not reached", *options_.until);
    else if (std::ranges::all_of(too_wide_, is_exhausted))
        shortfall_ = fmt::format(
            "more matches hardly narrow the intervals, so +-{} is not reached. The bots are too far apart for that",
            *options_.until);
}

bool League::can_go_on() const { return games_left() > 0 && !intervals_are_done_ && shortfall_.empty(); }

/// A bot whose matches are all void stays unknown, so it would get every round, and no round would show the cause.
std::vector<int> League::bots_to_choose_from(std::size_t size) const {
    std::vector<int> bots = active_;
    const Roster& roster = results_.roster();
    if (voids_in_a_row_ == 0 || bots.size() <= size) return bots;
    bots.erase(std::ranges::max_element(bots, {}, [&](int bot) {
        return std::pair(roster.voids().played_with(bot) == 0, roster.voids().count_with(bot));
    }));
    return bots;
}

/// Or short runs would play only the first size.
void League::continue_sizes() {
    if (!latest_of_others_) return;
    const std::vector<int>& sizes = folder_->settings().players.all();
    next_round_ = std::ranges::find(sizes, std::ssize(latest_of_others_->players)) - sizes.begin() + 1;
}

/// It has no seed, which would tell all that the run has yet to play.
BatchLabel League::label() const {
    return {run_.name(), std::nullopt, std::string(league_schedule), 1, folder_->settings().players};
}

void League::start_case() {
    const auto [bot, seed] = case_chooser_.choose(active_);
    round_.push_back({next_index_++, seed, {*entrants_.at(bot)}, label()});
}

void League::start_round() {
    if (folder_->settings().players.is_solo()) return start_case();
    const int players = folder_->settings().players.of_round(next_round_++);
    const std::size_t size = std::min<std::size_t>(active_.size(), players);
    if (chooser_.wants_fit()) chooser_.adopt(results_.fit());
    const std::vector<int> bots = bots_to_choose_from(size);
    const Repeats& repeats = results_.roster().repeats();
    const std::vector<int> group = too_wide_.empty() ? chooser_.choose(bots, size, repeats)
                                                     : chooser_.choose_to_narrow(too_wide_, bots, size, repeats);
    Schedule rotations({static_cast<int>(group.size()), players, false, seeds_.next_seed()});
    while (round_.size() < group.size() && games_left() > 0) {
        const ScheduledMatch match = rotations.next();
        round_.push_back({next_index_++, drawn_seed_for(*rules_, match.seed), {}, label()});
        for (const int bot : match.bots) round_.back().entrants.push_back(*entrants_.at(group[bot]));
    }
}

std::optional<Assignment> League::next() {
    if (round_.empty()) {
        entries_time_.run_if_due([this] {
            if (!entries_.refresh()) return;
            list_active_bots();
            start_preparing();
        });
        if (preparation_.valid() && preparation_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            take_in_newcomer();
        results_time_.run_if_due([this] { read_other_runs(); });
        intervals_time_.run_if_due([this] { check_intervals(); });
        if (!can_go_on()) return std::nullopt;
        start_round();
    }
    Assignment assignment = std::move(round_.front());
    round_.pop_front();
    return assignment;
}

bool League::refill() {
    read_other_runs();
    entries_.refresh();
    if (options_.games && games_left() == 0) {
        shortfall_.clear();
        return false;
    }
    take_in_all_newcomers();
    check_intervals();
    return can_go_on();
}

void League::await_matches() {
    for (bool has_news = true;; has_news = entries_.refresh()) {
        if (has_news) {
            take_in_all_newcomers();
            check_intervals();
            if (can_go_on()) return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        throw_if_interrupted();
    }
}

Standings League::standings() const { return with_entries(results_.standings(), *folder_, entries_); }

std::string League::newest_bot() const {
    const std::vector<Entry>& all = entries_.all();
    const auto newest = std::find_if(all.rbegin(), all.rend(), [](const Entry& entry) { return !entry.retired; });
    return newest == all.rend() ? "" : newest->name;
}

} // namespace arena
