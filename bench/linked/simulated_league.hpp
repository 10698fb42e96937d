#pragma once

#include "arena/league/round_chooser.hpp"
#include "arena/standings/scoreboard.hpp"
#include "simulated_fields.hpp"

#include <algorithm>
#include <numeric>

/// Who chooses the rounds. By its manual, psyleague plays a bot with under 200 matches against random ones, and
/// otherwise random bots.
enum class Method : std::uint8_t { arena, psyleague, round_robin };

/// A league whose matches are throws of dice.
struct SimulatedLeague {
    SimulatedLeague(const FieldKind& kind, std::uint64_t seed, Method chosen_by = Method::arena)
        : dice(seed), field(kind, dice), method(chosen_by), chooser(~seed) {
        roster.pass_over({.batch = arena::BatchLabel{.schedule = std::string(arena::league_schedule)}});
        for (const SimulatedField::Bot& bot : std::exchange(field.bots, {})) add_bot(bot);
    }

    int add_bot(const SimulatedField::Bot& bot) {
        active.push_back(roster.enrol(std::to_string(field.bots.size())));
        field.bots.push_back(bot);
        games_of.push_back(0);
        turns.assign(games_of.size(), 0); // A round robin starts anew.
        meetings.clear();
        return active.back();
    }

    int add_version_of(int bot) {
        return add_bot({field.bots[bot].elo + 30 + SimulatedField::normal(dice, 60), field.bots[bot].style});
    }

    void retire(int bot) {
        roster.set_entry(std::to_string(bot), {.retired = true});
        std::erase(active, bot);
    }

    std::vector<int> choose() {
        const auto size = static_cast<std::size_t>(field.kind.players);
        if (method == Method::arena) {
            if (chooser.wants_fit()) chooser.adopt(fit());
            return chooser.choose(active, size, roster.repeats());
        }
        std::vector<int> group = active;
        dice.shuffle(group);
        if (method == Method::psyleague) {
            const auto newcomer = std::ranges::find_if(group, [this](int bot) { return games_of[bot] < 200; });
            if (newcomer != group.end()) std::iter_swap(group.begin(), newcomer);
        } else {
            // Each in its turn meets those that it has met least.
            std::iter_swap(group.begin(), std::ranges::min_element(group, {}, [this](int bot) { return turns[bot]; }));
            std::ranges::stable_sort(group.begin() + 1, group.end(), {}, [&](int bot) {
                return std::pair(meetings[std::minmax(group[0], bot)], turns[bot]);
            });
            for (std::size_t place = 0; place < size; ++place) ++turns[group[place]];
            for (std::size_t place = 1; place < size; ++place) ++meetings[std::minmax(group[0], group[place])];
        }
        group.resize(size);
        return group;
    }

    /// Returns those that played. A bot's form is its Elo plus Gumbel noise, which gives any two the logistic curve.
    std::vector<int> play_round() {
        std::vector<int> group = choose();
        std::vector<arena::Outcome> round(group.size());
        for (arena::Outcome& match : round) {
            match.index = games++;
            for (const int bot : group) {
                const double luck = -std::log(-std::log((static_cast<double>(dice() >> 11) + 0.5) * 0x1p-53));
                const double counter = bot == group[0] ? field.counter_of(bot, group[1]) : 0;
                match.players.push_back({.score = field.bots[bot].elo + counter + luck * arena::elo_per_logit,
                                         .bot = static_cast<std::uint16_t>(bot)});
                ++games_of[bot];
            }
            for (arena::Outcome::Player& player : match.players)
                for (const arena::Outcome::Player& other : match.players)
                    if (other.score > player.score) ++player.place;
            if (method == Method::arena) chooser.add(match);
            std::ranges::rotate(group, group.begin() + 1);
        }
        scoreboard.add_round(round);
        return group;
    }

    void play_until(std::int64_t matches) {
        while (games < matches) play_round();
    }

    /// So many matches for each bot in each week, after the first of which some bots make way for new versions.
    void play_weeks(int matches_a_bot) {
        for (int week = 0; week < field.kind.weeks; ++week) {
            for (const int bot : week > 0 ? active : std::vector<int>()) {
                if (dice.between(0, 99) >= 100 * field.kind.improving) continue;
                add_version_of(bot);
                retire(bot);
            }
            play_until(games + matches_a_bot * std::ssize(active) / field.kind.players);
        }
    }

    arena::RatingFit fit() const { return scoreboard.fit(roster); }

    /// The share of the active bots whose interval holds the truth. One that has no interval counts as a miss.
    double covered() const {
        const std::vector<arena::Rating> ratings = fit().ratings_with_intervals();
        const std::vector<double> truth = field.truth(active);
        double hits = 0;
        for (const int bot : active) {
            if (bot >= std::ssize(ratings) || !ratings[bot].interval) continue;
            double sum = 0;
            double count = 0;
            for (std::size_t other = 0; other < ratings.size(); ++other) {
                if (!ratings[other].in_mean || ratings[other].group != ratings[bot].group) continue;
                sum += truth[other];
                ++count;
            }
            hits += ratings[bot].interval->holds(truth[bot] - sum / count) ? 1 : 0;
        }
        return hits / static_cast<double>(active.size());
    }

    worlds::Random dice;
    SimulatedField field;
    Method method;
    arena::RoundChooser chooser;
    arena::Roster roster;
    arena::Scoreboard scoreboard;
    std::vector<int> active;
    std::vector<int> games_of;
    std::vector<int> turns;
    std::map<std::pair<int, int>, int> meetings;
    std::int64_t games = 0;
};
