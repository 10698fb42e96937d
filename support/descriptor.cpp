#include "support/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <optional>
#include <system_error>

namespace support {
namespace {

std::optional<rlimit> inherited_limit;
int give_up_descriptor = -1;

bool await_room(int descriptor) {
    constexpr int last_chance_ms = 200;
    if (give_up_descriptor < 0) return true;
    std::array<pollfd, 2> watched{{{descriptor, POLLOUT, 0}, {give_up_descriptor, POLLIN, 0}}};
    while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    return watched[0].revents != 0 || poll(watched.data(), 1, last_chance_ms) > 0;
}

} // namespace

void throw_errno(const std::string& what) {
    const int error = errno;
    throw std::system_error(
        error, std::generic_category(),
        error == EMFILE ? what + " (each seat takes 4 descriptors, or 5 with --memory or --sandbox; raise `ulimit -n`)"
                        : what);
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
    read_end = Descriptor(ends[0]);
    write_end = Descriptor(ends[1]);
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
    // A pipe that polls as writable takes this much without blocking.
    const std::size_t most = bytes.size() <= PIPE_BUF || is_regular(descriptor) ? bytes.size() : PIPE_BUF;
    while (!bytes.empty()) {
        if (!await_room(descriptor)) throw std::system_error(EINTR, std::generic_category(), "cannot write " + name);
        const ssize_t written = write(descriptor, bytes.data(), std::min(most, bytes.size()));
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR && errno != EAGAIN)
            throw_errno("cannot write " + name);
    }
}

void give_up_blocked_writes_after(int descriptor) { give_up_descriptor = descriptor; }

Descriptor open_file(const std::string& path, int flags) {
    // Linux cannot open a socket by its name in /dev.
    const std::array<std::string_view, 3> standard_paths{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; ++standard)
        if (path == standard_paths[standard] && !is_regular(standard))
            return Descriptor(fcntl(standard, F_DUPFD_CLOEXEC, 0));
    return Descriptor(open(path.c_str(), flags | O_CLOEXEC, 0666));
}

bool is_regular(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_same_regular_file(int descriptor, int other) {
    struct stat one{};
    struct stat two{};
    return fstat(descriptor, &one) == 0 && fstat(other, &two) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

bool is_locked_by_another(int descriptor) { return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; }

void prepare_descriptors() {
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; ++standard)
        if (fcntl(standard, F_GETFD) < 0) open("/dev/null", O_RDWR);
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    inherited_limit = limit;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

void restore_descriptor_limit() {
    if (inherited_limit) setrlimit(RLIMIT_NOFILE, &*inherited_limit);
}

} // namespace support
