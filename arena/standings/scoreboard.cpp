#include "arena/standings/scoreboard.hpp"

#include "arena/standings/warnings.hpp"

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

} // namespace

void Scoreboard::add_all(std::deque<Outcome>& outcomes) {
    sort_into_rounds(outcomes);
    for_each_round(outcomes, [this](Round round) { add_round(round); });
}

void Scoreboard::add_round(std::span<const Outcome> matches) {
    if (matches.empty()) return;
    const BotSet group = bots_of(matches.front());
    have_met_ |= group.size() > 1;
    totals_.resize(std::max<std::size_t>(totals_.size(), *group.rbegin() + 1));
    std::map<std::pair<int, int>, Meeting> meetings;
    std::deque<const Outcome*> unpaired;
    for (const Outcome& match : matches) {
        add_match(match, meetings);
        if (group.size() != 2) continue;
        if (unpaired.empty() || unpaired.front()->players[0].bot == match.players[0].bot) {
            unpaired.push_back(&match);
        } else {
            add_pair(*unpaired.front(), match);
            unpaired.pop_front();
        }
    }
    add_scores(matches);
    std::vector<Meeting> course(meetings.size());
    std::ranges::transform(meetings, course.begin(), [](const auto& entry) { return entry.second; });
    if (!course.empty()) ++rounds_[std::move(course)];
}

void Scoreboard::add_match(const Outcome& match, std::map<std::pair<int, int>, Meeting>& meetings) {
    ++games_;
    lowest_index_and_its_first_bot_ = std::min(lowest_index_and_its_first_bot_, {match.index, match.players[0].bot});
    BotSet leaders;
    BotSet faulty;
    BotSet played;
    BotSet timed_out;
    for (const Player& player : match.players) {
        Totals& totals = totals_[player.bot];
        totals.skips += static_cast<std::int64_t>(std::min(player.skips, 1e12F));
        totals.errors += static_cast<std::int64_t>(std::min(player.errors, 1e12F));
        totals.turns += static_cast<std::int64_t>(std::min(player.turns, 1e12F));
        totals.max_ms = std::max<double>(totals.max_ms, player.max_ms);
        if (player.place == 1) leaders.insert(player.bot);
        if (player.place != no_place) played.insert(player.bot);
        if (player.faulty && faulty.insert(player.bot).second) ++totals.faults;
        if (player.timed_out && player.place != no_place && timed_out.insert(player.bot).second)
            ++totals.games_timed_out;
    }
    const BotSet group = bots_of(match);
    for (const int bot : group) {
        Totals& totals = totals_[bot];
        ++totals.games;
        ++(!leaders.contains(bot) ? totals.losses : leaders.size() == 1 ? totals.wins : totals.draws);
        if (!played.contains(bot)) ++totals.games_unplayed;
        totals.total_ms += mean_of(match, bot, &Player::mean_ms);
        count_for(totals.overall, share_beaten(match, bot));
        totals.against.resize(std::max<std::size_t>(totals.against.size(), *group.rbegin() + 1));
        for (const int opponent : group) {
            const std::optional<double> points = share_beaten(match, bot, opponent);
            if (!points) continue;
            count_for(totals.against[opponent], points);
            if (opponent < bot) continue;
            Meeting& meeting = meetings[{bot, opponent}];
            meeting = {static_cast<std::uint16_t>(bot), static_cast<std::uint16_t>(opponent), meeting.games + 1,
                       meeting.points + static_cast<float>(*points)};
        }
    }
}

void Scoreboard::add_scores(std::span<const Outcome> matches) {
    const auto games = static_cast<double>(matches.size());
    for (const int bot : bots_of(matches.front())) {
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

void Scoreboard::add_pair(const Outcome& one, const Outcome& other) {
    const BotSet group = bots_of(one);
    if (!share_beaten(one, *group.begin()) || !share_beaten(other, *group.begin())) return;
    const auto half_points = [&](const Outcome& match) {
        const double lead =
            mean_of(match, *group.rbegin(), &Player::place) - mean_of(match, *group.begin(), &Player::place);
        return lead > 0 ? 2 : lead == 0 ? 1 : 0;
    };
    ++pentanomial_.at(half_points(one) + half_points(other));
}

Pentanomial Scoreboard::pentanomial() const {
    Pentanomial counts = pentanomial_;
    if (lowest_index_and_its_first_bot_.second != 0) std::ranges::reverse(counts);
    return counts;
}

Standings Scoreboard::standings(const Roster& roster) const {
    const std::vector<Rating> ratings = this->ratings();
    std::vector<Standings::Row> rows(totals_.size());
    std::vector<std::size_t> order;
    for (std::size_t bot = 0; bot < totals_.size(); ++bot) {
        const Totals& totals = totals_[bot];
        if (totals.games == 0) continue;
        const auto games = static_cast<double>(totals.games);
        const Scores& scores = totals.scores;
        const double mean = scores.sum / games;
        const double residuals =
            scores.sum_squared - 2 * mean * scores.sum_by_games + mean * mean * scores.games_squared;
        rows[bot] = {totals,
                     roster.bots()[bot].name,
                     roster.bots()[bot].command,
                     ratings[bot],
                     scores.origin + mean,
                     half_interval(residuals / (games * games), scores.rounds),
                     totals.total_ms / games,
                     roster.bots()[bot].first_fault,
                     roster.mean_metrics(bot)};
        order.push_back(bot);
    }
    // Ratings are rounded, so that the order of equals does not hang on the last bit.
    std::ranges::sort(order, {}, [&](std::size_t bot) {
        const Standings::Row& row = rows[bot];
        return std::tuple(row.games_unplayed == row.games, !row.rating.elo,
                          -std::round(row.rating.elo.value_or(0) * 1000), -row.mean_score, row.name);
    });

    Standings standings{roster.game(), games_};
    if (roster.batches().size() == 1) standings.seed = roster.batches()[0].label.seed;
    for (const std::size_t bot : order) {
        Standings::Row& row = standings.rows.emplace_back(std::move(rows[bot]));
        const std::vector<Standings::Record>& against = totals_[bot].against;
        for (const std::size_t opponent : order)
            row.against.push_back(opponent < against.size() ? against[opponent] : Standings::Record{});
    }
    if (roster.bots().size() == 2 && have_met_) {
        const int first = lowest_index_and_its_first_bot_.second;
        standings.pair = {roster.bots()[first].name, roster.bots()[1 - first].name, pentanomial()};
    }
    standings.warnings = warnings_about(standings, roster);
    return standings;
}

} // namespace arena
