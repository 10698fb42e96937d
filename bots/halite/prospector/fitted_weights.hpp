// Written by this command, in the order of the traits in move_traits.cpp:
//   scripts/fit-prospector 4 'ARENA_PARAM_fitted_share=0 @prospector' 'java -cp winner MyBot'

#pragma once

#include "bots/halite/prospector/move_model.hpp"

namespace bots::prospector {

// clang-format off
constexpr Traits weights_in_duel{
     2.15,  1.16,  1.43,  0.49, -2.12, -0.13,  0.19, -0.29, -0.35, -2.04,  3.13,  1.61,
    -0.17, -0.09,  0.22, -0.08,  3.06, -0.51,  1.21,  1.03,  1.89,  0.58,  0.69, -0.50,
    -0.35, -1.02,  2.48,  0.76, -0.28,  0.10,  0.10, -0.55,  1.21,  0.36,  0.35,  0.36,
};
constexpr Traits weights_in_crowd{
     1.54,  1.34,  0.49,  0.86, -2.06, -0.64,  0.50, -0.29, -2.19, -1.64,  0.78,  2.63,
     0.58, -0.10,  0.36,  0.04,  2.48, -0.28,  0.78,  0.67,  1.42,  0.68,  0.68, -0.50,
    -0.32, -2.03,  0.85,  1.84,  0.70,  1.54, -0.08,  0.09,  2.54, -0.67,  0.93,  0.09,
};
// clang-format on

} // namespace bots::prospector
