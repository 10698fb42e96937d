#include "arena/entrant/unpacker.hpp"

#include "arena/process/run_to_end.hpp"
#include "arena/process/signals.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/words.hpp"
#include "support/bad_input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace arena {
namespace {

constexpr std::chrono::seconds max_unpacking_time{30};

/// False if the time ran out.
bool await_input(int descriptor, std::chrono::steady_clock::time_point deadline) {
    for (pollfd wanted{descriptor, POLLIN}; std::chrono::steady_clock::now() < deadline; throw_if_interrupted())
        if (poll(&wanted, 1, 50) > 0) return true;
    return false;
}

} // namespace

Unpacker::Unpacker(const std::filesystem::path& archive, const std::vector<std::string>& flags,
                   Containment& containment)
    : errors_(memfd_create("bsdtar-errors", MFD_CLOEXEC)),
      deadline_(std::chrono::steady_clock::now() + max_unpacking_time) {
    const support::Descriptor input = support::open_file(archive, O_RDONLY);
    if (!input) throw support::BadInput("it cannot be read: {}", std::generic_category().message(errno));
    if (containment.find_program("bsdtar").empty())
        throw support::BadInput("an archive needs bsdtar, which is not installed (Debian: libarchive-tools)");
    // Without a passphrase, it would ask for one.
    Launch launch{{"bsdtar", "--passphrase", "none", "-f", "-"}, "/", {"LC_ALL=C.UTF-8"}};
    append(launch.command, flags);
    child_.emplace(containment.confine(std::move(launch)),
                   Child::Streams{input.get(), output_.write_end.get(), errors_.get()});
    output_.write_end = {};
}

bool Unpacker::fill() {
    if (!await_input(output_.read_end.get(), deadline_))
        throw support::BadInput("it takes over {} s to unpack", max_unpacking_time.count());
    std::array<char, 1 << 16> buffer{};
    const ssize_t size = read(output_.read_end.get(), buffer.data(), buffer.size());
    if (size > 0) unread_.append(buffer.data(), size);
    return size > 0;
}

std::optional<std::string> Unpacker::until(char separator) {
    constexpr std::size_t max_bytes = 1 << 16;
    while (unread_.find(separator) == std::string::npos) {
        if (unread_.size() > max_bytes) throw support::BadInput("a name in it is too long");
        if (!fill()) return std::nullopt;
    }
    std::string text = unread_.substr(0, unread_.find(separator));
    unread_.erase(0, text.size() + 1);
    return text;
}

std::string Unpacker::some(std::size_t most) {
    if (unread_.empty() && !fill()) refuse_as_damaged();
    std::string bytes = unread_.substr(0, most);
    unread_.erase(0, bytes.size());
    return bytes;
}

void Unpacker::finish() {
    if (!unread_.empty() || fill()) throw support::BadInput("it is damaged: it holds more than it lists");
    await_input(child_->exit_descriptor(), deadline_);
    child_->end();
    if (!child_->succeeded()) refuse_as_damaged();
}

void Unpacker::refuse_as_damaged() {
    std::string errors(1000, '\0');
    errors.resize(std::max<ssize_t>(0, pread(errors_.get(), errors.data(), errors.size(), 0)));
    throw support::BadInput("it is damaged, encrypted or no archive{}",
                            quoted_tail(errors.substr(0, errors.find('\n')), 1));
}

} // namespace arena
