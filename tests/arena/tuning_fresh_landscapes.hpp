// Simulated bots that only judge the search. No constant may be chosen on them, or their figures would flatter it too.

#pragma once

#include "tuning_landscapes.hpp"

#include <algorithm>
#include <numbers>

namespace testing {

inline std::vector<Landscape> fresh_landscapes() {
    using Values = arena::tune::Values;
    const auto sum_of = [](auto term) {
        return [=](const Values& x) {
            double loss = 0;
            for (std::size_t axis = 0; axis < x.size(); ++axis) loss += term(x[axis], static_cast<double>(axis));
            return loss;
        };
    };
    const auto cone = sum_of([](double x, double axis) { return 200 * std::abs(x - 0.2 - 0.15 * axis); });
    const arena::tune::Parameters off_the_cone = starting_at({0.6, 0.7, 0.2, 0.3, 0.4});
    return {
        {"single", starting_at({0.25}), [](const Values& x) { return 400 * std::pow(std::abs(x[0] - 0.7), 1.5); }},
        {"cone", off_the_cone, cone},
        {"lucky", off_the_cone, cone, 0.6},
        {"drawn", off_the_cone, cone, 0, 0.8},
        {"banana", starting_at({0.15, 0.7}),
         [](const Values& x) { return 1500 * square(x[1] - square(x[0])) + 250 * square(0.85 - x[0]); }},
        {"chain", starting_at(Values(10, 0.3)),
         [](const Values& x) {
             double loss = 600 * square(x[0] - 0.7);
             for (std::size_t axis = 1; axis < x.size(); ++axis) loss += 600 * square(x[axis] - x[axis - 1]);
             return loss;
         }},
        {"weakest", starting_at({0.2, 0.8, 0.3, 0.75}),
         [](const Values& x) {
             return 600 * std::abs(std::ranges::max(x, {}, [](double y) { return square(y - 0.55); }) - 0.55);
         }},
        {"lopsided", starting_at({0.2, 0.3, 0.25}),
         sum_of([](double x, double) { return square(x - 0.7) * (x < 0.7 ? 300 : 9000); })},
        {"plateau", starting_at({0.25, 0.3, 0.7}),
         [](const Values& x) {
             return 250 * (1 - std::exp(-(square(x[0] - 0.65) + square(x[1] - 0.6) + square(x[2] - 0.4)) / 0.08));
         }},
        {"ripples", starting_at(Values(4, 0.2)), sum_of([](double x, double) {
             return 200 * square(x - 0.7) + 20 * (1 - std::cos(8 * std::numbers::pi * (x - 0.7)));
         })},
        {"twin", starting_at({0.35, 0.35}),
         [](const Values& x) {
             const auto from = [&](double peak) { return 1500 * (square(x[0] - peak) + square(x[1] - peak)); };
             return std::min(80 + from(0.25), from(0.75));
         }},
        {"rim", starting_at(Values(4, 0.5)),
         sum_of([](double x, double axis) { return 300 * square(x - (axis < 2 ? 0.94 : 0.04)); })},
        {"stairs",
         {{"a", true, 1, 0, 4}, {"b", true, 2, 0, 8}, {"c", true, 10, 0, 100}, {"d", true, 900, 0, 1000}},
         [](const Values& x) {
             return 30 * (std::abs(x[0] - 3) + std::floor(std::abs(x[1] - 6) / 2) +
                          std::floor(std::abs(x[2] - 70) / 15) + std::floor(std::abs(x[3] - 400) / 150));
         }},
        {"hundred", starting_at(Values(100, 0.5)),
         sum_of([](double x, double axis) { return 900 / (1 + axis) * square(x - 0.5 - 0.3 * std::cos(axis)); })},
    };
}

} // namespace testing
