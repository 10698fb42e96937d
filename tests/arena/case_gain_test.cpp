#include "tests/arena/simulated_leads.hpp"

#include <boost/test/unit_test.hpp>

using testing::SimulatedLeads;
using Oddity = SimulatedLeads::Oddity;

BOOST_AUTO_TEST_SUITE(case_gain)

BOOST_AUTO_TEST_CASE(the_interval_holds_the_true_gain_also_when_one_case_in_fifty_is_odd) {
    for (const Oddity oddity : {Oddity::none, Oddity::first_fails, Oddity::huge_case, Oddity::huge_score})
        for (const int cases : {20, 50, 150}) {
            SimulatedLeads solvers(0.5, 1, oddity);
            int misses = 0;
            for (int trial = 0; trial < 100; ++trial) {
                const arena::CaseGain gain = solvers.gain_in(cases);
                misses += std::abs(gain.value.value() - 0.5) > gain.error.value() ? 1 : 0;
            }
            BOOST_TEST(misses <= 9); // 5% of 100 is more than that once in 35 times.
        }
}

BOOST_AUTO_TEST_CASE(fifty_cases_without_a_failure_do_not_rule_out_one_in_twenty) {
    const std::vector<double> leads(50, 100.0 / 19); // Such a failure cancels them, and is missed once in 13 times.
    const arena::CaseGain gain = arena::gain_from(leads, true);
    BOOST_TEST((gain.error > gain.value));
    BOOST_TEST(!arena::test_leads(leads, {0, 1}).decided());
}

BOOST_AUTO_TEST_CASE(a_lead_that_failures_cancel_is_seldom_called_stronger) {
    SimulatedLeads solvers(0, 1, Oddity::first_fails);
    int wrong = 0;
    for (int trial = 0; trial < 60; ++trial) wrong += solvers.test({0, 2}, 0.25).stronger() ? 1 : 0;
    BOOST_TEST(wrong <= 6);
}

BOOST_AUTO_TEST_CASE(a_true_gain_is_seldom_missed) {
    for (const Oddity oddity : {Oddity::none, Oddity::both_fail, Oddity::huge_score}) {
        SimulatedLeads solvers(5, 5, oddity);
        int missed = 0;
        for (int trial = 0; trial < 30; ++trial) missed += solvers.test({0, 5}, 0.25).stronger() ? 0 : 1;
        BOOST_TEST(missed <= 4);
    }
}

BOOST_AUTO_TEST_CASE(a_large_lead_decides_soon_however_close_the_hypotheses_are) {
    for (const double gain : {20.0, -20.0}) {
        const arena::Sprt test = SimulatedLeads(gain, 3, Oddity::none).test({0, 0.1}, 0);
        BOOST_TEST(test.stronger() == (gain > 0));
        BOOST_TEST(test.pairs < 20);
    }
}

BOOST_AUTO_TEST_SUITE_END()
