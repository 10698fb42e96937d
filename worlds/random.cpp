#include "worlds/random.hpp"

#include <boost/random/uniform_int_distribution.hpp>

namespace worlds {

int Random::between(int low, int high) { return boost::random::uniform_int_distribution<int>(low, high)(*this); }

} // namespace worlds
