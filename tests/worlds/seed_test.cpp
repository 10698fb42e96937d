#include "worlds/seed.hpp"

#include "support/secrets.hpp"
#include "worlds/eight_d/terrain.hpp"
#include "worlds/random.hpp"

#include <boost/test/unit_test.hpp>

using namespace worlds;

BOOST_AUTO_TEST_SUITE(seeds)

BOOST_AUTO_TEST_CASE(the_one_way_function_gives_the_value_that_the_authors_of_siphash_published) {
    BOOST_TEST(support::keyed_hash({0x0706050403020100, 0x0f0e0d0c0b0a0908}, 0x0706050403020100) == 0x93f5f5799a932462);
}

BOOST_AUTO_TEST_CASE(any_bits_make_a_wide_seed_that_javascript_reads) {
    for (const std::uint64_t bits : {std::uint64_t{0}, max_seed - max_narrow_seed - 1, max_seed, UINT64_MAX})
        BOOST_TEST((is_wide(wide_seed_from(bits)) && wide_seed_from(bits) <= max_seed));
}

BOOST_AUTO_TEST_CASE(all_chance_of_a_wide_seed_is_one_way_and_a_narrow_one_keeps_its_numbers) {
    constexpr Seed wide = max_narrow_seed + 1;
    Random random(wide, SeedUse::world);
    const eight_d::Terrain terrain(wide, 0.5, 0);
    for (std::uint32_t count = 0; count < 64; ++count) {
        BOOST_TEST(random() == support::keyed_hash({wide, 0}, count));
        BOOST_TEST(terrain.began_filled({count}) == (support::keyed_hash({wide, 2}, count) >> 63 == 0));
    }
    BOOST_TEST(Random(max_narrow_seed, SeedUse::world)() == Random(max_narrow_seed)());
    BOOST_TEST(Random(max_narrow_seed, SeedUse::lots)() == Random(~max_narrow_seed)());
}

BOOST_AUTO_TEST_SUITE_END()
