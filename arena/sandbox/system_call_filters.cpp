#include "arena/sandbox/system_call_filters.hpp"

#include "support/descriptor.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <system_error>

namespace arena {
namespace {

constexpr std::uint32_t succeeds_idly = SCMP_ACT_ERRNO(0);
constexpr std::uint32_t is_missing = SCMP_ACT_ERRNO(ENOSYS);
constexpr const char* cannot_filter = "cannot filter the program's system calls";

class CallFilter {
public:
    CallFilter() {
        check(seccomp_attr_set(filter_.get(), SCMP_FLTATR_ACT_BADARCH, is_missing));
        check(seccomp_attr_set(filter_.get(), SCMP_FLTATR_CTL_SSB, 1)); // Or some kernels would slow the program.
        // A 64-bit kernel also takes the calls of 32-bit programs, by other numbers.
        if (seccomp_arch_native() == SCMP_ARCH_X86_64) check(seccomp_arch_add(filter_.get(), SCMP_ARCH_X86));
        if (seccomp_arch_native() == SCMP_ARCH_AARCH64) check(seccomp_arch_add(filter_.get(), SCMP_ARCH_ARM));
    }

    void add(std::uint32_t action, std::initializer_list<const char*> calls) {
        for (const char* call : calls)
            check(seccomp_rule_add_array(filter_.get(), action, seccomp_syscall_resolve_name(call), 0, nullptr));
    }
    /// The argument is an `int`, so the kernel ignores the upper half of its register.
    void add_if(std::uint32_t action, const char* call, unsigned argument, scmp_datum_t value) {
        const scmp_arg_cmp test{argument, SCMP_CMP_MASKED_EQ, UINT32_MAX, value};
        check(seccomp_rule_add_array(filter_.get(), action, seccomp_syscall_resolve_name(call), 1, &test));
    }
    void load() { check(seccomp_load(filter_.get())); }

private:
    static void check(int result) {
        if (result < 0) throw std::system_error(-result, std::generic_category(), cannot_filter);
    }

    std::unique_ptr<void, void (*)(void*)> filter_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

/// All seats see the same /usr and the same devices, so what one does to such a file, another could notice.
void close_channels(CallFilter& filter) {
    constexpr int setlk_64 = 13; // In 32-bit programs, as is the next.
    constexpr int setlkw_64 = 14;
    for (const char* call : {"fcntl", "fcntl64"})
        for (const int command :
             {F_SETLK, F_SETLKW, setlk_64, setlkw_64, F_OFD_SETLK, F_OFD_SETLKW, F_SETLEASE, F_NOTIFY, F_SET_RW_HINT})
            filter.add_if(succeeds_idly, call, 1, command);
    filter.add(succeeds_idly, {"flock", "inotify_add_watch"});
    filter.add(succeeds_idly, {"utime", "utimes", "futimesat", "utimensat", "utimensat_time64"});
    // These would drop a file from the page cache, ready for the next message.
    filter.add(succeeds_idly, {"fadvise64", "fadvise64_64", "arm_fadvise64_64"});
    filter.add(is_missing, {"fanotify_init", "add_key", "request_key", "keyctl", "perf_event_open", "bpf", "syslog"});
    filter.add_if(SCMP_ACT_ERRNO(EAFNOSUPPORT), "socket", 0, AF_VSOCK); // No network namespace holds these.
}

/// Such as `cachestat`, which tells what others have read. libseccomp has no rule for a call that it cannot name, and
/// new calls have the same numbers on x86 and Arm, with 32 bits and 64.
void leave_out_calls_after_linux_6_4() {
    constexpr std::uint32_t first = 451;
    constexpr std::uint32_t first_of_arm_alone = 0xf0000;
    std::array<sock_filter, 5> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first, 0, 2),
                                      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_of_arm_alone, 1, 0),
                                      BPF_STMT(BPF_RET | BPF_K, is_missing),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{static_cast<unsigned short>(steps.size()), steps.data()};
    if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) != 0)
        support::throw_errno(cannot_filter);
}

} // namespace

void filter_system_calls(Enclosure enclosure, bool keeps_cores) {
    CallFilter filter;
    // GNU make sets its user and group to what they are already before each command, which fails for an unmapped user.
    filter.add(succeeds_idly, {"setresuid", "setresgid", "setresuid32", "setresgid32"});
    // Each new session could get a share of the processor of its own.
    filter.add(succeeds_idly, {"setsid"});
    // What a ring does passes no filter, and its threads choose their own cores.
    filter.add(is_missing, {"io_uring_setup"});
    if (keeps_cores) filter.add(succeeds_idly, {"sched_setaffinity"});
    // A build knows nothing of any match, and its tools need their locks and their files' times.
    if (enclosure == Enclosure::sandbox) close_channels(filter);
    filter.load();
    if (enclosure == Enclosure::sandbox) leave_out_calls_after_linux_6_4();
}

} // namespace arena
