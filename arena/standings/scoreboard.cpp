#include "arena/standings/scoreboard.hpp"

#include "arena/standings/case_standings.hpp"
#include "arena/standings/warnings.hpp"
#include "worlds/hash.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace arena {
namespace {

using Player = Outcome::Player;

/// A bot may have several of a match's players.
template <typename Figure>
double mean_of(const Outcome& match, int bot, Figure Player::* figure) {
    double sum = 0;
    for (const Player& player : match.players) sum += player.bot == bot ? player.*figure : 0;
    return sum / static_cast<double>(std::ranges::count(match.players, bot, &Player::bot));
}

void count_for(Standings::Record& record, std::optional<double> points) {
    if (points) record = {record.games + 1, record.points + *points};
}

Meeting& meeting_in(boost::container::small_vector_base<Meeting>& course, int first, int second) {
    const Meeting fresh{static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(second)};
    const auto bots_in = [](const Meeting& meeting) { return meeting.first << 16 | meeting.second; };
    const auto place = std::ranges::lower_bound(course, bots_in(fresh), {}, bots_in);
    return place != course.end() && bots_in(*place) == bots_in(fresh) ? *place : *course.insert(place, fresh);
}

double share_of_evidence(const std::vector<Meeting>& round, const Roster& roster) {
    BotSet bots;
    for (const Meeting& meeting : round) bots.insert({meeting.first, meeting.second});
    return roster.repeats().share_of_evidence(bots);
}

} // namespace

std::size_t Scoreboard::CourseHash::operator()(const Course& course) const {
    worlds::Hash hash;
    for (const auto& [first, second, games, points] : course)
        hash.add(first << 16 | second, static_cast<std::int64_t>(games * 1021 + points * 12));
    return hash.value();
}

void Scoreboard::add_all(const Rounds& rounds) {
    rounds.for_each([this](Round round) { add_round(round); });
}

void Scoreboard::add_round(std::span<const Outcome> matches) {
    if (matches.empty()) return;
    const BotSet group = bots_of(matches.front());
    have_met_ |= group.size() > 1;
    totals_.resize(std::max<std::size_t>(totals_.size(), *group.rbegin() + 1));
    course_.clear();
    for (const Outcome& match : matches) add_match(match, group);
    if (group.size() == 2) add_pairs(matches, *group.begin());
    add_scores(matches, group);
    if (!course_.empty()) ++rounds_[course_];
}

void Scoreboard::add_match(const Outcome& match, const BotSet& group) {
    ++games_;
    has_larger_matches_ |= match.players.size() > 1;
    if (!has_larger_matches_) cases_.add(match);
    int leader = -1;
    bool is_shared = false;
    for (const Player& player : match.players) {
        Totals& totals = totals_[player.bot];
        totals.skips += static_cast<std::int64_t>(std::min(player.skips, 1e12F));
        totals.errors += static_cast<std::int64_t>(std::min(player.errors, 1e12F));
        totals.turns += static_cast<std::int64_t>(std::min(player.turns, 1e12F));
        totals.max_ms = std::max<double>(totals.max_ms, player.max_ms);
        is_shared |= player.place == 1 && leader >= 0 && leader != player.bot;
        leader = player.place == 1 ? player.bot : leader;
    }
    for (const int bot : group) {
        const auto has_player = [&](auto passes) {
            bool any = false;
            for (const Player& player : match.players) any |= player.bot == bot && passes(player);
            return any ? 1 : 0;
        };
        Totals& totals = totals_[bot];
        ++totals.games;
        const bool leads = has_player([](const Player& own) { return own.place == 1; }) == 1;
        ++(!leads ? totals.losses : is_shared ? totals.draws : totals.wins);
        totals.games_unplayed += 1 - has_player([](const Player& own) { return own.place != no_place; });
        totals.faults += has_player([](const Player& own) { return own.faulty; });
        totals.games_timed_out += has_player([&](const Player& own) {
            return own.timed_out &&
                   (own.place != no_place || match.players.size() == 1); // A solver answers at its end.
        });
        totals.total_ms += mean_of(match, bot, &Player::mean_ms);
        count_for(totals.overall, share_beaten(match, bot));
        totals.against.resize(std::max<std::size_t>(totals.against.size(), *group.rbegin() + 1));
        for (const int opponent : group) {
            const std::optional<double> points = share_beaten(match, bot, opponent);
            if (!points) continue;
            count_for(totals.against[opponent], points);
            if (opponent < bot) continue;
            Meeting& meeting = meeting_in(course_, bot, opponent);
            meeting.games += 1;
            meeting.points += static_cast<float>(*points);
        }
    }
}

void Scoreboard::add_scores(std::span<const Outcome> matches, const BotSet& group) {
    const auto games = static_cast<double>(matches.size());
    for (const int bot : group) {
        Scores& scores = totals_[bot].scores;
        if (scores.rounds++ == 0) scores.origin = mean_of(matches.front(), bot, &Player::score);
        double sum = 0;
        for (const Outcome& match : matches) sum += mean_of(match, bot, &Player::score) - scores.origin;
        scores.sum += sum;
        scores.sum_squared += sum * sum;
        scores.sum_by_games += sum * games;
        scores.games_squared += games * games;
    }
}

/// The first match with one bot in the first seat goes with the first that has the other there, and so on.
void Scoreboard::add_pairs(std::span<const Outcome> matches, int bot) {
    const auto starts = [&](const Outcome& match) { return match.players[0].bot == bot; };
    for (auto one = matches.begin(), other = one;; ++one, ++other) {
        one = std::find_if(one, matches.end(), starts);
        other = std::find_if_not(other, matches.end(), starts);
        if (one == matches.end() || other == matches.end()) return;
        if (const auto first = share_beaten(*one, bot), second = share_beaten(*other, bot); first && second)
            pair_shares_.add((*first + *second) / 2);
    }
}

std::vector<int> Scoreboard::bots_that_played() const {
    std::vector<int> bots;
    for (int bot = 0; bot < std::ssize(totals_); ++bot)
        if (totals_[bot].games > 0) bots.push_back(bot);
    return bots;
}

PairShares Scoreboard::pair_shares(const Roster& roster) const {
    const std::vector<int> bots = bots_that_played();
    if (bots.size() != 2) return {};
    PairShares shares = roster.number_of(roster.first_bot()) == bots[1] ? pair_shares_.reversed() : pair_shares_;
    shares.evidence = roster.repeats().share_of_evidence({bots[0], bots[1]});
    return shares;
}

std::optional<CaseTable> Scoreboard::cases(const Roster& roster) const {
    if (!is_solo()) return std::nullopt;
    CaseTable table = cases_;
    for (const auto& [seed, bot] : roster.void_cases()) table.add_void(seed, bot);
    return table;
}

Sprt Scoreboard::test_cases(const Roster& roster, const Hypotheses& hypotheses) const {
    const std::vector<int> bots = bots_that_played();
    const std::optional<CaseTable> table = cases(roster);
    if (bots.size() != 2 || !table) return {hypotheses};
    const CaseScale scale = scale_of(*table, roster);
    require_testable(hypotheses, scale.is_relative());
    const int first = roster.number_of(roster.first_bot()) == bots[1] ? 1 : 0;
    return test_leads(scale.leads(bots[first], bots[1 - first]), hypotheses);
}

RoundCounts Scoreboard::evidence(const Roster& roster) const {
    std::vector<std::pair<std::vector<Meeting>, double>> counts;
    for (const auto& [course, count] : rounds_) counts.emplace_back(std::vector(course.begin(), course.end()), count);
    std::ranges::sort(counts);
    RoundCounts evidence;
    for (auto& [meetings, count] : counts) {
        const double share = roster.repeats().count() == 0 ? 1 : share_of_evidence(meetings, roster);
        evidence.emplace_hint(evidence.end(), std::move(meetings), count * share);
    }
    return evidence;
}

RatingFit Scoreboard::fit(const Roster& roster) const { return fit(evidence(roster), roster); }

RatingFit Scoreboard::fit(const RoundCounts& evidence, const Roster& roster) const {
    Field field{.is_uneven = roster.has_schedule(league_schedule)};
    for (const Roster::Bot& bot : roster.bots()) field.retired.push_back(bot.entry && bot.entry->retired);
    return {totals_.size(), evidence, field};
}

/// Where styles beat each other, ratings of different times rest on different fields. Like is compared with like here.
std::optional<Lead> Scoreboard::lead_against_same_opponents(int bot, int other, const RoundCounts& evidence) const {
    RoundCounts theirs;
    for (const auto& [meetings, count] : evidence) {
        std::vector<Meeting> kept;
        std::ranges::copy_if(meetings, std::back_inserter(kept), [&](const Meeting& each) {
            return each.first == bot || each.second == bot || each.first == other || each.second == other;
        });
        if (!kept.empty()) theirs[kept] += count;
    }
    return RatingFit(totals_.size(), theirs).lead(bot, other);
}

Standings::Row Scoreboard::row_of(int bot, const Roster& roster) const {
    const Roster::Bot& known = roster.bots()[bot];
    Standings::Row row{
        .name = known.name, .command = known.command, .entry = known.entry, .voids = roster.voids().count_with(bot)};
    if (bot >= std::ssize(totals_) || totals_[bot].games == 0) return row;
    const Totals& totals = totals_[bot];
    const auto games = static_cast<double>(totals.games);
    const Scores& scores = totals.scores;
    const double mean = scores.sum / games;
    const double residuals = scores.sum_squared - 2 * mean * scores.sum_by_games + mean * mean * scores.games_squared;
    const double evidence = 1 - static_cast<double>(roster.repeats().count_with(bot)) / games;
    static_cast<Standings::Counts&>(row) = totals;
    row.mean_score = scores.origin + mean;
    if (evidence > 0)
        row.score_error = half_interval(residuals / (games * games) / evidence,
                                        std::llround(static_cast<double>(scores.rounds) * evidence));
    row.mean_ms = totals.total_ms / games;
    row.first_fault = known.first_fault;
    row.first_refusal = known.first_refusal;
    row.metrics = roster.mean_metrics(bot);
    return row;
}

Standings Scoreboard::standings(const Roster& roster) const {
    const RoundCounts rounds = evidence(roster);
    const RatingFit model = fit(rounds, roster);
    const std::vector<Rating> ratings = model.ratings_with_intervals();
    const std::vector<int> culprits = roster.voids().culprits();
    std::vector<Standings::Row> rows;
    std::vector<int> order;
    for (int bot = 0; bot < std::ssize(roster.bots()); ++bot) {
        Standings::Row& row = rows.emplace_back(row_of(bot, roster));
        if (row.games > 0) row.rating = ratings[bot];
        row.own_voids = roster.voids().count_owed_to(bot, culprits);
        if (row.games > 0 || row.entry || row.voids > 0) order.push_back(bot);
    }
    const std::optional<CaseTable> table = cases(roster);
    if (table) add_solo_figures(rows, *table, roster);
    // Ratings are rounded, so that the order of equals does not hang on the last bit.
    std::ranges::sort(order, {}, [&](int bot) {
        const Standings::Row& row = rows[bot];
        const double merit = row.solo ? 1000 * row.solo->relative.value_or(-row.solo->mean_place.value_or(0))
                                      : row.rating.elo.value_or(0);
        return std::tuple(row.is_retired(), row.games == 0, (row.solo ? row.faults : row.games_unplayed) == row.games,
                          !row.rating.elo, -std::round(merit * 1000),
                          roster.contest() && roster.contest()->minimises ? row.mean_score : -row.mean_score, row.name);
    });

    Standings standings{.game = roster.game(), .games = games_, .voids = roster.voids().count()};
    if (roster.batches().size() == 1) standings.seed = roster.batches()[0].label.seed;
    for (auto bot = order.begin(); bot != order.end(); ++bot) {
        Standings::Row& row = standings.rows.emplace_back(rows[*bot]);
        for (const int opponent : order)
            row.against.push_back(row.games > 0 && opponent < std::ssize(totals_[*bot].against)
                                      ? totals_[*bot].against[opponent]
                                      : Standings::Record{});
        if (row.games == 0) continue;
        if (const auto previous = row.entry ? roster.number_of(row.entry->previous) : std::nullopt) {
            if (model.style_spread() > 0 && !row.is_retired())
                row.over_previous = lead_against_same_opponents(*bot, *previous, rounds);
            if (!row.over_previous) row.over_previous = model.lead(*bot, *previous);
        }
        if (row.is_retired()) continue;
        row.rank = static_cast<int>(standings.rows.size());
        if (bot + 1 != order.end() && !rows[bot[1]].is_retired()) row.over_next = model.lead(*bot, bot[1]);
    }
    if (const std::vector<int> two = bots_that_played(); two.size() == 2 && have_met_) {
        const bool swapped = roster.number_of(roster.first_bot()) == two[1];
        standings.pair = {rows[two[swapped ? 1 : 0]].name, rows[two[swapped ? 0 : 1]].name, pair_shares(roster)};
        // The pair has a likelihood of its own, and the two must not differ.
        const std::optional<double> likelihood = estimate(standings.pair->shares).likelihood_of_superiority;
        if (Standings::Row& top = standings.rows[0]; top.over_next && likelihood)
            top.over_next->likelihood = top.name == standings.pair->first ? *likelihood : 1 - *likelihood;
    }
    if (table) add_cases(standings, *table, roster);
    standings.warnings = warnings_about(standings, roster, model);
    return standings;
}

} // namespace arena
