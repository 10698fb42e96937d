#include "arena/sandbox/core_pool.hpp"

#include "support/bad_input.hpp"

#include <boost/test/unit_test.hpp>

#include <optional>

using namespace arena;
using Cores = std::vector<int>;

BOOST_AUTO_TEST_SUITE(core_pool)

BOOST_AUTO_TEST_CASE(no_core_is_with_two_players_and_a_match_waits_for_its_own) {
    const auto give_up = [] { throw std::logic_error("it waits"); };
    CorePool pool({1, 3, 5, 7, 9});
    std::optional<CorePool::Lease> first(std::in_place, pool, 2, 2, give_up);
    BOOST_TEST(first->cores_of(0) == (Cores{1, 3}));
    BOOST_TEST(first->cores_of(1) == (Cores{5, 7}));
    BOOST_CHECK_THROW(CorePool::Lease(pool, 2, 1, give_up), std::logic_error);
    BOOST_CHECK_THROW(CorePool::Lease(pool, 3, 2, give_up), support::BadInput);
    const CorePool::Lease second(pool, 1, 1, give_up);
    BOOST_TEST(second.cores_of(0) == Cores{9});
    first.reset();
    BOOST_TEST(CorePool::Lease(pool, 1, 4, give_up).cores_of(0) == (Cores{1, 3, 5, 7}));
}

BOOST_AUTO_TEST_SUITE_END()
