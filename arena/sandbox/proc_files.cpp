#include "arena/sandbox/proc_files.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace arena::proc {
namespace {

/// The fields of a `stat` file from the third on. The second is the program's name, which may hold anything.
std::string_view after_name(std::string_view stat) {
    const std::size_t end = stat.rfind(") ");
    return end == std::string_view::npos ? "" : stat.substr(end + 2);
}

} // namespace

std::string text_of(pid_t pid, std::string_view name) {
    const support::Descriptor file(open(fmt::format("/proc/{}/{}", pid, name).c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> chunk;
    for (ssize_t count = 0; file && (count = read(file.get(), chunk.data(), chunk.size())) > 0;)
        text.append(chunk.data(), count);
    return text;
}

std::vector<pid_t> threads_of(pid_t pid) {
    constexpr nlink_t links_with_one_thread = 3;
    const std::string path = fmt::format("/proc/{}/task", pid);
    if (struct stat status{}; stat(path.c_str(), &status) == 0 && status.st_nlink == links_with_one_thread)
        return {pid};
    std::vector<pid_t> threads;
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
    while (const dirent* const entry = folder ? readdir(folder.get()) : nullptr)
        if (const auto thread = support::parse_number<pid_t>(entry->d_name)) threads.push_back(*thread);
    return threads;
}

std::vector<pid_t> children_of(pid_t pid) {
    std::vector<pid_t> children;
    for (const pid_t thread : threads_of(pid)) {
        const std::string list = text_of(pid, fmt::format("task/{}/children", thread));
        for (std::string_view rest = list; !rest.empty();)
            if (const auto child = support::parse_number<pid_t>(support::take_until(rest, ' ')))
                children.push_back(*child);
    }
    return children;
}

std::vector<pid_t> descendants_of(pid_t pid) {
    std::vector<pid_t> found = children_of(pid);
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const pid_t child : children_of(found[next]))
            if (std::ranges::count(found, child) == 0) found.push_back(child); // It may have just changed parents.
    return found;
}

std::optional<clockid_t> cpu_clock_of(pid_t pid) {
    clockid_t clock{};
    return clock_getcpuclockid(pid, &clock) == 0 ? std::optional(clock) : std::nullopt;
}

std::optional<std::chrono::nanoseconds> cpu_time_of(pid_t pid) {
    const std::optional<clockid_t> clock = cpu_clock_of(pid);
    timespec time{};
    if (!clock || clock_gettime(*clock, &time) != 0) return std::nullopt;
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::nanoseconds cpu_time_reaped_by(pid_t pid) {
    constexpr int fields_before_cutime = 13;
    const std::string stat = text_of(pid, "stat");
    std::string_view rest = after_name(stat);
    for (int field = 0; field < fields_before_cutime; ++field) support::take_until(rest, ' ');
    const auto next_number = [&] {
        return support::parse_number<std::int64_t>(support::take_until(rest, ' ')).value_or(0);
    };
    const std::int64_t user_ticks = next_number();
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK) * (user_ticks + next_number());
}

bool is_runnable(pid_t pid) {
    return std::ranges::any_of(threads_of(pid), [&](pid_t thread) {
        return after_name(text_of(pid, fmt::format("task/{}/stat", thread))).starts_with('R');
    });
}

} // namespace arena::proc
