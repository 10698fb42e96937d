#include "worlds/seed.hpp"

#include "support/secrets.hpp"

namespace worlds {

Seed new_wide_seed() { return wide_seed_from(support::random_bits()); }

SeedFunction::SeedFunction(Seed seed, SeedUse use) : key_{seed, static_cast<std::uint64_t>(use)} {}

std::uint64_t SeedFunction::operator()(std::uint64_t number) const { return support::keyed_hash(key_, number); }

} // namespace worlds
