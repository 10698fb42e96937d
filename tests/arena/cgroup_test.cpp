// A plain folder stands in for the cgroup file system. The tests make the files that the kernel would.

#include "arena/sandbox/cgroup.hpp"

#include "arena/sandbox/cpu_quota.hpp"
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

BOOST_AUTO_TEST_CASE(the_processor_is_divided_too_where_its_controller_is_delegated) {
    make_cgroup("root", only_this_process());
    make_cgroup("root/arena");
    write_file("root/cgroup.controllers", "cpuset memory pids\n");
    BOOST_TEST(!CgroupTree("root").divides_cpu());
    make_cgroup("root", only_this_process());
    write_file("root/cgroup.controllers", "cpuset cpu memory pids\n");
    auto tree = CgroupTree::claim("root");
    BOOST_REQUIRE(tree);
    BOOST_TEST(tree->divides_cpu());
    BOOST_TEST(read_file("root/cgroup.subtree_control") == "+memory +pids +cpu");
    tree.reset();
    BOOST_TEST(read_file("root/cgroup.subtree_control") == "-memory -pids -cpu");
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
    BOOST_TEST(read_file("root/arena-bot-0/memory.max") == std::to_string((100 + 4 * 64 + 32) << 20));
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

BOOST_AUTO_TEST_CASE(the_tightest_processor_quota_from_the_root_down_counts) {
    write_file("member", "0::/user.slice/run.scope\n");
    write_file("v2/user.slice/run.scope/cpu.max", "max 100000\n");
    BOOST_TEST(!cpu_quota("v2", "member"));
    write_file("v2/user.slice/run.scope/cpu.max", "850000 100000\n");
    BOOST_TEST(cpu_quota("v2", "member").value_or(0) == 8);
    write_file("v2/user.slice/cpu.max", "150000 50000\n");
    BOOST_TEST(cpu_quota("v2", "member").value_or(0) == 3);
    write_file("v2/cpu.max", "20000 100000\n");
    BOOST_TEST(cpu_quota("v2", "member").value_or(0) == 1);
}

BOOST_AUTO_TEST_CASE(a_containers_quota_of_version_1_counts_under_the_hosts_path) {
    write_file("member", "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc\n0::/\n");
    write_file("v1/cpu/cpu.cfs_period_us", "100000\n");
    write_file("v1/cpu/cpu.cfs_quota_us", "-1\n");
    write_file("v1/cpu/other/cpu.max", "100000 100000\n");
    BOOST_TEST(!cpu_quota("v1", "member"));
    write_file("v1/cpu/cpu.cfs_quota_us", "400000\n");
    BOOST_TEST(cpu_quota("v1", "member").value_or(0) == 4);
}

BOOST_AUTO_TEST_CASE(slurm_lowers_the_usable_cores_and_never_raises_them) {
    unsetenv("SLURM_CPUS_PER_TASK");
    const int all = usable_cores();
    for (const auto& [text, cores] : {std::pair("1", 1), {"100000", all}, {"0", all}, {"many", all}}) {
        setenv("SLURM_CPUS_PER_TASK", text, 1);
        BOOST_TEST(usable_cores() == cores, text);
    }
    unsetenv("SLURM_CPUS_PER_TASK");
}

BOOST_AUTO_TEST_SUITE_END()
