#include "arena/sandbox/cgroup.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <thread>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// Room for the monitor and bubblewrap. It also lets the monitor, which can name the cap, act before the kernel.
constexpr std::int64_t spare_mb = 32;
constexpr std::int64_t spare_threads = 8;
constexpr int max_dying_ms = 500;

bool write_to(const fs::path& file, std::string_view text) {
    const support::Descriptor descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC));
    return descriptor && write(descriptor.get(), text.data(), text.size()) == std::ssize(text);
}

bool holds_only_this_process(const fs::path& cgroup) {
    std::ifstream members(cgroup / "cgroup.procs");
    pid_t pid = 0;
    return members >> pid && pid == getpid() && !(members >> pid);
}

} // namespace

Cgroup::Cgroup(fs::path folder, const Caps& caps) : folder_(std::move(folder)) {
    fs::create_directory(folder_);
    const auto set = [&](const char* name, std::int64_t value) {
        if (!write_to(folder_ / name, std::to_string(value)))
            support::throw_errno("cannot set " + (folder_ / name).string());
    };
    // Files in scratch folders are memory to the kernel.
    set("memory.max", (caps.memory_mb + max_scratch_folders * caps.scratch_mb + spare_mb) * bytes_in_mb);
    set("memory.oom.group", 1);
    if (fs::exists(folder_ / "memory.swap.max")) set("memory.swap.max", 0);
    if (caps.threads > 0) set("pids.max", caps.threads + spare_threads);
}

Cgroup::~Cgroup() {
    write_to(folder_ / "cgroup.kill", "1");
    for (int waited_ms = 0; rmdir(folder_.c_str()) != 0 && errno == EBUSY && waited_ms < max_dying_ms; ++waited_ms)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

bool Cgroup::ran_out_of_memory() const {
    std::ifstream events(folder_ / "memory.events");
    std::string name;
    for (std::int64_t count = 0; events >> name >> count;)
        if (name == "oom_kill") return count > 0;
    return false;
}

fs::path own_cgroup(const fs::path& mount_point, const fs::path& memberships) {
    std::ifstream lines(memberships);
    for (std::string line; std::getline(lines, line);)
        if (line.starts_with("0::")) return mount_point.string() + line.substr(3);
    return {};
}

std::vector<CpuMembership> cpu_memberships(const fs::path& memberships) {
    std::vector<CpuMembership> found;
    std::ifstream lines(memberships);
    for (std::string line; std::getline(lines, line);) {
        std::string_view rest = line; // NUMBER:CONTROLLERS:PATH
        support::take_until(rest, ':');
        const std::string_view controllers = support::take_until(rest, ':');
        if (controllers.empty() || std::ranges::count(support::split(controllers, ','), "cpu") > 0)
            found.push_back({controllers.empty() ? 2 : 1, rest});
    }
    return found;
}

bool lists_cpu(const fs::path& controllers) {
    std::ifstream names(controllers);
    for (std::string name; names >> name;)
        if (name == "cpu") return true;
    return false;
}

std::unique_ptr<CgroupTree> CgroupTree::claim(const fs::path& root) {
    std::error_code refused;
    if (root.empty() || !holds_only_this_process(root)) return nullptr;
    fs::create_directory(root / "arena", refused); // It may be left from an arena that was killed.
    if (refused) return nullptr;
    auto tree = std::make_unique<CgroupTree>(root);
    // A cgroup that divides its resources may hold no process itself.
    const bool claimed =
        write_to(root / "arena/cgroup.procs", "0") &&
        write_to(root / "cgroup.subtree_control", tree->divides_cpu() ? "+memory +pids +cpu" : "+memory +pids");
    return claimed ? std::move(tree) : nullptr;
}

CgroupTree::~CgroupTree() {
    write_to(root_ / "cgroup.subtree_control", divides_cpu_ ? "-memory -pids -cpu" : "-memory -pids");
    write_to(root_ / "cgroup.procs", "0");
    std::error_code ignored;
    for (fs::directory_iterator entry(root_, ignored); entry != fs::end(entry); entry.increment(ignored))
        if (entry->path().filename().native().starts_with("arena")) rmdir(entry->path().c_str());
}

std::unique_ptr<Cgroup> CgroupTree::add(const Caps& caps) {
    return std::make_unique<Cgroup>(root_ / fmt::format("arena-bot-{}", added_++), caps);
}

} // namespace arena
