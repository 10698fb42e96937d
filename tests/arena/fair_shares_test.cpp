// A plain folder stands in for /proc and /sys.

#include "arena/sandbox/fair_shares.hpp"

#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <numeric>

using namespace arena;
using namespace testing;

namespace {

std::string parts(int core_count, int lanes, int players) {
    std::vector<int> cores(core_count);
    std::iota(cores.begin(), cores.end(), 0);
    std::string text;
    for (int lane = 0; lane < lanes; ++lane)
        for (int player = 0; player < players; ++player)
            text += fmt::format("{}{}", fmt::join(part_of_cores(cores, {lane, lanes}, player, players), ""),
                                player + 1 < players ? " " : ";");
    return text;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(fair_shares, Scratch)

BOOST_AUTO_TEST_CASE(all_cores_are_used_and_rivals_share_one_only_if_they_must) {
    BOOST_TEST(parts(8, 1, 2) == "0123 4567;");
    BOOST_TEST(parts(8, 4, 2) == "0 1;2 3;4 5;6 7;");
    BOOST_TEST(parts(7, 2, 3) == "0 1 2;3 4 56;");
    BOOST_TEST(parts(4, 3, 2) == "0 1;2 3;0 1;");
    BOOST_TEST(parts(2, 1, 4) == "0 0 1 1;");
    BOOST_TEST(parts(3, 1, 1) == "012;");
}

BOOST_AUTO_TEST_CASE(sessions_share_equally_only_at_the_true_root_of_version_1) {
    write_file("proc/sys/kernel/sched_autogroup_enabled", "1\n");
    write_file("proc/self/cgroup", "2:cpu,cpuacct:/\n0::/\n");
    BOOST_TEST(!sessions_share_equally("."));
    write_file("sys/fs/cgroup/cpu/release_agent", "");
    BOOST_TEST(sessions_share_equally("."));
    write_file("proc/self/cgroup", "2:cpu,cpuacct:/job\n0::/\n");
    BOOST_TEST(!sessions_share_equally("."));
}

BOOST_AUTO_TEST_CASE(sessions_share_equally_only_while_version_2_does_not_divide_the_processor) {
    write_file("proc/self/cgroup", "0::/user.slice\n");
    write_file("sys/fs/cgroup/cgroup.controllers", "cpuset cpu memory\n");
    write_file("sys/fs/cgroup/cgroup.subtree_control", "cpuset memory\n");
    write_file("proc/sys/kernel/sched_autogroup_enabled", "0\n");
    BOOST_TEST(!sessions_share_equally("."));
    write_file("proc/sys/kernel/sched_autogroup_enabled", "1\n");
    BOOST_TEST(sessions_share_equally("."));
    write_file("sys/fs/cgroup/cgroup.subtree_control", "cpu memory\n");
    BOOST_TEST(!sessions_share_equally("."));
    write_file("proc/self/cgroup", "0::/\n");
    BOOST_TEST(sessions_share_equally("."));
    write_file("sys/fs/cgroup/cgroup.type", "domain\n"); // As in a container.
    BOOST_TEST(!sessions_share_equally("."));
}

BOOST_AUTO_TEST_SUITE_END()
