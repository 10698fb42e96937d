#pragma once

#include "arena/statistics/ratings.hpp"
#include "worlds/random.hpp"

#include <boost/random/normal_distribution.hpp>

#include <cmath>

/// A kind of field. The constants of the ratings and of the choice of rounds were set on `fields_for_tuning` alone.
struct FieldKind {
    const char* name;
    int bots;
    double spread; ///< The standard deviation of their Elo, or with `is_ladder` the step between them.
    bool is_ladder = false;
    int hopeless = 0; ///< How many of them lose to all others,
    int unbeaten = 0; ///< and how many beat all others.
    int styles = 0;   ///< Each has a `counter` in Elo against the next.
    double counter = 0;
    int weeks = 1;
    double improving = 0; ///< The share that hands in a new version each week.
    int players = 2;
};

inline constexpr FieldKind fields_for_tuning[] = {
    {.name = "even", .bots = 20, .spread = 84, .is_ladder = true},
    {.name = "bunched", .bots = 10, .spread = 40},
    {.name = "hopeless and unbeaten", .bots = 10, .spread = 120, .hopeless = 1, .unbeaten = 1},
    {.name = "circles", .bots = 9, .spread = 250, .styles = 3, .counter = 300},
    {.name = "weekly class", .bots = 12, .spread = 200, .weeks = 4, .improving = 0.6},
    {.name = "four players", .bots = 10, .spread = 200, .players = 4}};

inline constexpr FieldKind fields_held_out[] = {
    {.name = "even", .bots = 14, .spread = 60, .is_ladder = true},
    {.name = "bunched", .bots = 16, .spread = 25},
    {.name = "hopeless and unbeaten", .bots = 8, .spread = 80, .hopeless = 2, .unbeaten = 1},
    {.name = "circles", .bots = 12, .spread = 150, .styles = 5, .counter = 200},
    {.name = "weekly class", .bots = 20, .spread = 150, .weeks = 5, .improving = 0.4},
    {.name = "four players", .bots = 14, .spread = 120, .players = 4}};

/// Bots whose true strength is known.
struct SimulatedField {
    static constexpr double far_apart = 4000;

    struct Bot {
        double elo = 0;
        int style = 0;
    };

    SimulatedField(const FieldKind& of_kind, worlds::Random& dice) : kind(of_kind) {
        for (int bot = 0; bot < kind.bots; ++bot) {
            const double far = bot < kind.hopeless ? -far_apart : bot < kind.hopeless + kind.unbeaten ? far_apart : 0;
            bots.push_back({far + (kind.is_ladder ? bot * kind.spread : normal(dice, kind.spread)),
                            kind.styles > 0 ? bot % kind.styles : 0});
        }
        dice.shuffle(bots);
    }

    static double normal(worlds::Random& dice, double deviation) {
        return boost::random::normal_distribution<>(0, deviation)(dice);
    }

    double counter_of(int bot, int other) const {
        const auto counters = [this](int one, int next) {
            return kind.styles > 0 && (bots[one].style + 1) % kind.styles == bots[next].style ? kind.counter : 0;
        };
        return counters(bot, other) - counters(other, bot);
    }

    /// By bot: the rating that an endless round robin of the active ones would give, up to a constant.
    std::vector<double> truth(const std::vector<int>& active) const {
        std::vector<double> elos;
        for (const Bot& bot : bots) elos.push_back(bot.elo);
        if (kind.styles == 0) return elos;
        arena::RoundCounts rounds;
        for (const int one : active)
            for (const int other : active)
                if (one < other)
                    rounds[{{static_cast<std::uint16_t>(one), static_cast<std::uint16_t>(other), 1,
                             static_cast<float>(
                                 arena::expected_share(elos[one] - elos[other] + counter_of(one, other)))}}] = 1e6;
        const arena::RatingFit fit(bots.size(), rounds);
        for (const int bot : active) elos[bot] = fit.ratings()[bot].elo.value_or(0);
        return elos;
    }

    FieldKind kind;
    std::vector<Bot> bots;
};
