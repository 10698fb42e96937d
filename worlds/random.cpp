#include "worlds/random.hpp"

#include <boost/random/uniform_int_distribution.hpp>

namespace worlds {

Random::Random(Seed seed, SeedUse use) {
    if (is_wide(seed))
        one_way_.emplace(seed, use);
    else // A narrow seed has two sequences, and these uses have always had the second.
        state_ = scramble(use == SeedUse::lots || use == SeedUse::rounds ? ~seed : seed);
}

int Random::between(int low, int high) { return boost::random::uniform_int_distribution<int>(low, high)(*this); }

} // namespace worlds
