// Simulated bots whose strength is a known function of their parameters. The tests of the search play them, and so
// does the benchmark that compares it with other methods.

#pragma once

#include "arena/tune/search.hpp"
#include "worlds/random.hpp"

#include <cmath>
#include <deque>
#include <functional>

namespace testing {

struct Landscape {
    using Values = arena::tune::Values;
    static constexpr double crash = 1e6;

    std::string name;
    arena::tune::Parameters parameters;
    std::function<double(const Values&)> loss; ///< In Elo below the best values, or `crash`.
    double luck = 0;                           ///< The share of games that a coin decides.
    double draws = 0;                          ///< The share of games that are drawn, whoever plays.

    /// Two games between the versions, each decided by the Elo formula.
    arena::tune::Round play(std::int64_t number, arena::tune::Versions versions, worlds::Random& random) const {
        const double first = loss(versions[0]);
        const double second = loss(versions[1]);
        const double by_skill = 1 / (1 + std::pow(10, std::clamp((first - second) / 400, -30.0, 30.0)));
        const double chance = (1 - draws) * std::lerp(by_skill, 0.5, luck);
        const auto wins = [&] {
            const double lot = std::ldexp(static_cast<double>(random() >> 11), -53);
            return lot < chance ? 0.5 : lot < chance + draws ? 0.25 : 0.0;
        };
        const double share = wins() + wins();
        return {number, std::move(versions), {{{share, 0, first == crash}, {1 - share, 0, second == crash}}}};
    }

    /// `Method` is a Search, or has its `draw` and `learn`.
    template <typename Method>
    void train(Method& method, int games, std::uint32_t seed, std::size_t rounds_at_once = 1) const {
        worlds::Random random(seed);
        std::deque<arena::tune::Round> under_way;
        for (int round = 0; round < games / 2 || !under_way.empty(); ++round) {
            if (round < games / 2) under_way.push_back(play(round, method.draw(round), random));
            if (round < games / 2 && under_way.size() < rounds_at_once) continue;
            method.learn(under_way.front());
            under_way.pop_front();
        }
    }
};

constexpr double square(double x) { return x * x; }

/// Parameters that all range from 0 to 1.
inline arena::tune::Parameters starting_at(const arena::tune::Values& starts) {
    arena::tune::Parameters parameters;
    for (const double start : starts)
        parameters.push_back({"p" + std::to_string(parameters.size()), false, start, 0, 1});
    return parameters;
}

inline std::vector<Landscape> landscapes() {
    using Values = arena::tune::Values;
    const auto bowl = [](const Values& best, const Values& weights) {
        return [=](const Values& x) {
            double loss = 0;
            for (std::size_t axis = 0; axis < best.size(); ++axis) loss += weights[axis] * square(x[axis] - best[axis]);
            return loss;
        };
    };
    return {
        {"bowl", starting_at({0.4, 0.6, 0.45, 0.5, 0.3, 0.5}),
         bowl({0.8, 0.25, 0.7, 0.15, 0.6, 0.5}, {900, 1200, 1500, 500, 0, 300})},
        {"valleys", starting_at({0.2, 0.25, 0.7, 0.3}),
         [](const Values& x) {
             return 8000 * square(x[0] - x[1]) + 150 * square(x[0] + x[1] - 1.4) + 5000 * square(x[2] + x[3] - 1) +
                    150 * square(x[2] - x[3] + 0.4);
         }},
        {"idle", starting_at(Values(20, 0.5)), bowl({0.8, 0.25, 0.6}, Values(3, 1000))},
        {"many", starting_at(Values(30, 0.5)), bowl(Values(30, 0.67), Values(30, 200))},
        {"scales",
         {{"small", false, 0.0003, 0, 0.001},
          {"large", true, 700, 0, 1000},
          {"depth", true, 6, 1, 20},
          {"on", true, 0, 0, 1}},
         bowl({0.0007, 300, 14, 1}, {1e9, 1e-3, 2, 60})},
        {"narrow", starting_at({0.05, 0.5, 0.5}), bowl({0.02, 0.8, 0.3}, {200'000, 600, 600})},
        {"tiny", starting_at({1e-6, 0.5, 0.5}),
         [](const Values& x) {
             return 60 * square(std::log((x[0] + 1e-8) / 5e-6)) + 600 * (square(x[1] - 0.4) + square(x[2] - 0.7));
         }},
        {"far", starting_at({0.02, 0.97, 0.5}), bowl({0.6, 0.4, 0.7}, Values(3, 300))},
        {"edge", starting_at({0.5, 0.5, 0.5}),
         [](const Values& x) { return 200 * (1 - x[0]) + 100 * x[1] + 800 * square(x[2] - 0.3); }},
        {"cliffs", starting_at({0.3, 0.6, 0.5}),
         [](const Values& x) {
             return x[0] > 0.62 || x[1] < 0.3 ? Landscape::crash
                                              : 400 * (0.62 - x[0]) + 800 * (square(x[1] - 0.4) + square(x[2] - 0.75));
         }},
        {"window", starting_at({0.5, 0.5, 0.5}),
         [=](const Values& x) {
             return std::abs(x[0] - 0.5) > 0.05 ? Landscape::crash : bowl({0.5, 0.2, 0.8}, {0, 800, 800})(x);
         }},
        {"broken", starting_at({0.1, 0.5}),
         [=](const Values& x) { return x[0] < 0.6 ? Landscape::crash : bowl({0.8, 0.2}, {800, 800})(x); }},
        {"settled", starting_at(Values(8, 0.5)), bowl(Values(8, 0.5), Values(8, 300))},
    };
}

} // namespace testing
