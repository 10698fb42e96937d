// A plain folder stands in for the cgroup file system. The tests make the files that the kernel would.

#include "arena/sandbox/cgroup.hpp"

#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>
#include <unistd.h>

using namespace arena;
using namespace testing;

namespace {

void make_cgroup(const std::filesystem::path& folder, const std::string& members = "") {
    write_file(folder / "cgroup.procs", members);
    for (const char* name : {"cgroup.subtree_control", "cgroup.kill", "memory.max", "memory.oom.group", "pids.max"})
        write_file(folder / name, "");
}

std::string only_this_process() { return std::to_string(getpid()) + '\n'; }

} // namespace

BOOST_FIXTURE_TEST_SUITE(cgroups, Scratch)

BOOST_AUTO_TEST_CASE(only_a_membership_of_version_2_counts) {
    write_file("both", "3:memory:/old\n0::/user.slice/run.scope\n");
    write_file("old", "3:memory:/old\n");
    BOOST_TEST(own_cgroup("/mount", "both") == "/mount/user.slice/run.scope");
    BOOST_TEST(own_cgroup("/mount", "old").empty());
    BOOST_TEST(!CgroupTree::claim({}));
}

BOOST_AUTO_TEST_CASE(a_cgroup_with_other_processes_is_left_untouched) {
    make_cgroup("root", only_this_process() + "1\n");
    BOOST_TEST(!CgroupTree::claim("root"));
    BOOST_TEST(!std::filesystem::exists("root/arena"));
    BOOST_TEST(read_file("root/cgroup.subtree_control").empty());
}

BOOST_AUTO_TEST_CASE(a_claim_moves_the_arena_down_and_is_undone_afterwards) {
    make_cgroup("root", only_this_process());
    make_cgroup("root/arena");
    auto tree = CgroupTree::claim("root");
    BOOST_REQUIRE(tree);
    BOOST_TEST(read_file("root/arena/cgroup.procs") == "0");
    BOOST_TEST(read_file("root/cgroup.subtree_control") == "+memory +pids");
    for (const char* folder : {"root/arena-bot-7", "root/other"}) std::filesystem::create_directory(folder);
    tree.reset();
    BOOST_TEST(read_file("root/cgroup.subtree_control") == "-memory -pids");
    BOOST_TEST(read_file("root/cgroup.procs").starts_with('0'));
    BOOST_TEST(!std::filesystem::exists("root/arena-bot-7"));
    BOOST_TEST(std::filesystem::exists("root/other"));
}

BOOST_AUTO_TEST_CASE(a_claim_that_is_refused_half_way_leaves_no_folder) {
    make_cgroup("root", only_this_process());
    BOOST_TEST(!CgroupTree::claim("root"));
    BOOST_TEST(!std::filesystem::exists("root/arena"));
}

BOOST_AUTO_TEST_CASE(each_bot_gets_limits_a_little_above_its_caps_and_is_killed_with_its_cgroup) {
    make_cgroup("root/arena-bot-0");
    make_cgroup("root/arena-bot-1");
    write_file("root/arena-bot-0/memory.swap.max", "");
    CgroupTree tree("root");
    auto sandboxed = tree.add(caps_of(Enclosure::sandbox, 100));
    BOOST_TEST(sandboxed->procs_file() == "root/arena-bot-0/cgroup.procs");
    BOOST_TEST(read_file("root/arena-bot-0/memory.max") == std::to_string((100 + 2 * 64 + 32) << 20));
    BOOST_TEST(read_file("root/arena-bot-0/memory.swap.max") == "0");
    BOOST_TEST(read_file("root/arena-bot-0/memory.oom.group") == "1");
    BOOST_TEST(read_file("root/arena-bot-0/pids.max") == "264");

    const auto open = tree.add(caps_of(Enclosure::open, 100));
    BOOST_TEST(read_file("root/arena-bot-1/memory.max") == std::to_string((100 + 32) << 20));
    BOOST_TEST(read_file("root/arena-bot-1/pids.max").empty());
    sandboxed.reset();
    BOOST_TEST(read_file("root/arena-bot-0/cgroup.kill") == "1");
    BOOST_TEST(read_file("root/arena-bot-1/cgroup.kill").empty());
}

BOOST_AUTO_TEST_CASE(only_a_kill_counts_as_running_out_of_memory) {
    make_cgroup("bot");
    const Cgroup cgroup("bot", {100});
    write_file("bot/memory.events", "max 12\noom 1\noom_kill 0\n");
    BOOST_TEST(!cgroup.ran_out_of_memory());
    write_file("bot/memory.events", "max 12\noom 1\noom_kill 2\n");
    BOOST_TEST(cgroup.ran_out_of_memory());
}

BOOST_AUTO_TEST_CASE(a_limit_that_cannot_be_set_is_an_error_that_names_the_file) {
    BOOST_CHECK_EXCEPTION(Cgroup("bot", {100}), std::system_error,
                          [](const auto& error) { return contains(error.what(), "bot/memory.max"); });
}

BOOST_AUTO_TEST_SUITE_END()
