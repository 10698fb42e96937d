#include "arena/process/file_calls.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/filter.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstddef>
#include <cstring>
#include <memory>

namespace arena::file_calls {
namespace {

using Kind = FileUse::Kind;

constexpr int none = -1;

/// The numbers are those of the arguments. A call with two paths has two rows.
struct PathArgument {
    long call;
    int folder;
    int path;
    Kind kind;
    int open_flags = none; ///< They then decide the kind.
};

constexpr PathArgument path_arguments[] = {
#ifdef SYS_open
    {SYS_open, none, 0, Kind::read, 1},    {SYS_creat, none, 0, Kind::replace},  {SYS_rename, none, 0, Kind::update},
    {SYS_rename, none, 1, Kind::replace},  {SYS_link, none, 0, Kind::read},      {SYS_link, none, 1, Kind::replace},
    {SYS_symlink, none, 1, Kind::replace}, {SYS_unlink, none, 0, Kind::replace}, {SYS_rmdir, none, 0, Kind::adjust},
    {SYS_mkdir, none, 0, Kind::adjust},    {SYS_chmod, none, 0, Kind::adjust},   {SYS_stat, none, 0, Kind::look},
    {SYS_lstat, none, 0, Kind::look},      {SYS_access, none, 0, Kind::look},    {SYS_readlink, none, 0, Kind::look},
#endif
#ifdef SYS_renameat
    {SYS_renameat, 0, 1, Kind::update},    {SYS_renameat, 2, 3, Kind::replace},
#endif
    {SYS_openat, 0, 1, Kind::read, 2},     {SYS_openat2, 0, 1, Kind::read, 2},   {SYS_execve, none, 0, Kind::read},
    {SYS_execveat, 0, 1, Kind::read},      {SYS_renameat2, 0, 1, Kind::update},  {SYS_renameat2, 2, 3, Kind::replace},
    {SYS_linkat, 0, 1, Kind::read},        {SYS_linkat, 2, 3, Kind::replace},    {SYS_symlinkat, 1, 2, Kind::replace},
    {SYS_unlinkat, 0, 1, Kind::replace},   {SYS_mkdirat, 0, 1, Kind::adjust},    {SYS_fchmodat, 0, 1, Kind::adjust},
    {SYS_truncate, none, 0, Kind::extend}, {SYS_newfstatat, 0, 1, Kind::look},   {SYS_statx, 0, 1, Kind::look},
    {SYS_faccessat, 0, 1, Kind::look},     {SYS_faccessat2, 0, 1, Kind::look},   {SYS_readlinkat, 0, 1, Kind::look},
    {SYS_chdir, none, 0, Kind::look}};

/// Returns how many bytes could be read. The kernel reads a piece whole or not at all, so a page's end ends one.
std::size_t read_memory(pid_t pid, std::uint64_t address, void* into, std::size_t size) {
    constexpr std::size_t page = 4096;
    const std::size_t first = std::min(size, page - address % page);
    const iovec here{into, size};
    char* const start = reinterpret_cast<char*>(address); // NOLINT(performance-no-int-to-ptr): it is another's.
    const std::array<iovec, 2> there{{{start, first}, {start + first, size - first}}};
    return std::max<ssize_t>(process_vm_readv(pid, &here, 1, there.data(), there.size(), 0), 0);
}

Kind kind_of_open(const seccomp_notif& call, int argument) {
    std::uint64_t flags = call.data.args[argument];
    if (call.data.nr == SYS_openat2) read_memory(static_cast<pid_t>(call.pid), flags, &flags, sizeof flags);
    if ((flags & O_PATH) != 0) return Kind::look;
    if ((flags & O_ACCMODE) == O_RDONLY) return Kind::read;
    if ((flags & (O_TRUNC | O_EXCL)) != 0) return Kind::replace;
    return (flags & O_ACCMODE) != O_RDWR ? Kind::extend : (flags & O_APPEND) != 0 ? Kind::log : Kind::update;
}

/// It is installed by hand, since libseccomp 2.5 lacks one of the flags. Empty if it cannot be made.
std::vector<sock_filter> compiled_filter(FileObserver::Interest interest) {
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    // The calls of 32-bit programs have other numbers.
    if (seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW) != 0) return {};
    for (const PathArgument& row : path_arguments)
        if ((row.kind != Kind::look || interest == FileObserver::Interest::opens_and_looks) &&
            seccomp_rule_add_array(filter.get(), SCMP_ACT_NOTIFY, static_cast<int>(row.call), 0, nullptr) != 0)
            return {};
    const support::Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    if (seccomp_export_bpf(filter.get(), file.get()) != 0) return {};
    std::vector<sock_filter> steps(BPF_MAXINSNS);
    const ssize_t bytes = pread(file.get(), steps.data(), steps.size() * sizeof(sock_filter), 0);
    steps.resize(std::max<ssize_t>(bytes, 0) / sizeof(sock_filter));
    return steps;
}

} // namespace

support::Descriptor intercept(FileObserver::Interest interest) {
    std::vector<sock_filter> steps = compiled_filter(interest);
    const sock_fprog filter{static_cast<unsigned short>(steps.size()), steps.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    const auto install = [&](unsigned long flags) {
        flags |= SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        return support::Descriptor(static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter)));
    };
    // Since Linux 5.19, this keeps a signal from interrupting a call that is being looked at.
    constexpr unsigned long wait_killable = 1UL << 5;
    support::Descriptor listener = install(wait_killable);
    return listener ? std::move(listener) : install(0);
}

std::vector<FileUse> uses_in(const seccomp_notif& call) {
    std::vector<FileUse> uses;
    for (const PathArgument& row : path_arguments) {
        if (row.call != call.data.nr) continue;
        std::array<char, PATH_MAX> text;
        const std::size_t size =
            read_memory(static_cast<pid_t>(call.pid), call.data.args[row.path], text.data(), text.size());
        const std::string_view given(text.data(), strnlen(text.data(), size));
        if (given.empty()) continue;
        FileUse use{row.open_flags == none ? row.kind : kind_of_open(call, row.open_flags), given, given};
        if (use.path.is_relative()) {
            const int folder = row.folder == none ? AT_FDCWD : static_cast<int>(call.data.args[row.folder]);
            if (folder != AT_FDCWD) use.as_given.clear();
            std::error_code ended;
            use.path =
                std::filesystem::read_symlink(folder == AT_FDCWD ? fmt::format("/proc/{}/cwd", call.pid)
                                                                 : fmt::format("/proc/{}/fd/{}", call.pid, folder),
                                              ended) /
                use.path;
        }
        if (use.path.is_absolute()) uses.push_back(std::move(use));
    }
    return uses;
}

} // namespace arena::file_calls
