#include "support/descriptor.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <optional>
#include <system_error>

namespace support {
namespace {

std::optional<rlimit> inherited_limit;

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
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            throw_errno("cannot write " + name);
    }
}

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
