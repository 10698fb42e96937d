#include "arena/sandbox/system_call_filters.hpp"

#include "support/descriptor.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace arena {
namespace {

bool install_filter(std::span<sock_filter> steps) {
    const sock_fprog filter{static_cast<unsigned short>(steps.size()), steps.data()};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0;
}

} // namespace

void ignore_changes_of_user() {
    std::array<sock_filter, 5> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setresuid, 2, 0),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setresgid, 1, 0),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO)}};
    install_filter(steps); // A kernel without filters can still run every bot but those.
}

void ignore_changes_of_cores() {
    // A 64-bit kernel also takes the calls of 32-bit programs, by other numbers.
    constexpr std::uint32_t setaffinity_of_32_bits = 241; // On x86 and Arm alike.
    constexpr std::uint32_t x32_bit = 0x4000'0000;
    std::array<sock_filter, 9> steps{
        {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
         BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, __AUDIT_ARCH_64BIT, 2, 0),
         BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, setaffinity_of_32_bits, 4, 3),
         BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, ~x32_bit),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_sched_setaffinity, 1, 0), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO)}};
    if (!install_filter(steps)) support::throw_errno("cannot hold the program to its cores");
}

} // namespace arena
