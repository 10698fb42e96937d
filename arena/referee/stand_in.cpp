#include "arena/referee/stand_in.hpp"

#include "arena/process/child.hpp"
#include "support/shell.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cstring>

namespace arena {
namespace {

using support::Descriptor;
using StreamNumbers = std::array<int, 3>;

/// One byte, with three descriptors.
struct Handover {
    Handover() = default;
    Handover(const Handover&) = delete;
    Handover& operator=(const Handover&) = delete;
    ~Handover() = default;

    char byte = 0;
    iovec part{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(StreamNumbers))> control{};
    msghdr message{.msg_iov = &part, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

Descriptor socket_at(std::string_view path, int flags, int (*attach)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path, sizeof(address.sun_path) - 1);
    Descriptor end(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0));
    if (!end || attach(end.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0)
        support::throw_errno(fmt::format("cannot use the socket {}", path));
    return end;
}

/// The engine may share a pipe's flags, as when a bot writes to the engine's own output. So a pipe is opened anew.
Descriptor without_blocking(Descriptor stream, int access) {
    struct stat status{};
    fstat(stream.get(), &status);
    if (S_ISFIFO(status.st_mode))
        return Descriptor(open(fmt::format("/proc/self/fd/{}", stream.get()).c_str(), access | O_NONBLOCK | O_CLOEXEC));
    if (S_ISSOCK(status.st_mode)) fcntl(stream.get(), F_SETFL, O_NONBLOCK);
    return stream;
}

} // namespace

int StandIn::run(const char* socket_path) {
    const Descriptor end = socket_at(socket_path, 0, connect);
    const StreamNumbers streams{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    Handover handover;
    cmsghdr* const header = CMSG_FIRSTHDR(&handover.message);
    *header = {.cmsg_len = CMSG_LEN(sizeof(streams)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(CMSG_DATA(header), streams.data(), sizeof(streams));
    if (sendmsg(end.get(), &handover.message, 0) != 1) support::throw_errno("cannot reach the arena");
    for (const int stream : streams) close(stream); // So that the engine sees them end when the bot does.
    unsigned char status = 1;
    return read(end.get(), &status, 1) == 1 ? status : 1;
}

std::filesystem::path StandIn::parent_folder() {
    constexpr std::size_t longest = 60;
    const std::string usual = std::filesystem::absolute(std::filesystem::temp_directory_path());
    return support::shell_quoted(usual) == usual && usual.size() <= longest ? usual : "/tmp";
}

StandIn::StandIn(std::string path)
    : path_(std::move(path)), listener_(socket_at(path_ + ".socket", SOCK_NONBLOCK, bind)) {
    if (listen(listener_.get(), SOMAXCONN) != 0) support::throw_errno("cannot listen for " + path_);
    {
        const Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700));
        if (!file) support::throw_errno("cannot write " + path_);
        support::write_all(
            file.get(), fmt::format("#!/bin/sh\nexec {} {} {}.socket\n", support::sh_quoted(own_binary()), flag, path_),
            path_);
    }
    wait_for_starting_children();
}

std::optional<StandIn::Call> StandIn::next_call() const {
    Call call{Descriptor(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC))};
    if (!call.socket) return std::nullopt;
    constexpr timeval patience{.tv_sec = 5}; // The streams follow at once, unless the engine has stopped the stand-in.
    setsockopt(call.socket.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
    Handover handover;
    if (recvmsg(call.socket.get(), &handover.message, MSG_CMSG_CLOEXEC) != 1) return std::nullopt;
    const cmsghdr* const header = CMSG_FIRSTHDR(&handover.message);
    StreamNumbers streams{};
    if (header == nullptr || header->cmsg_len != CMSG_LEN(sizeof(streams))) return std::nullopt;
    std::memcpy(streams.data(), CMSG_DATA(header), sizeof(streams));
    for (std::size_t stream = 0; stream < streams.size(); ++stream)
        call.streams.at(stream) = without_blocking(Descriptor(streams.at(stream)), stream == 0 ? O_RDONLY : O_WRONLY);
    return call;
}

} // namespace arena
