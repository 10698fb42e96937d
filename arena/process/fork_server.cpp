#include "arena/process/fork_server.hpp"

#include "arena/process/run_to_end.hpp"
#include "arena/process/signals.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace arena {
namespace {

constexpr std::chrono::minutes longest_server_start{5};
constexpr std::chrono::seconds longest_reaping{5};

/// Has a server traced, so that its forks are. What the server itself opens is no bot's file.
class Unconcerned final : public FileObserver {
public:
    explicit Unconcerned(Interest wanted) : interest_(wanted) {}
    Interest interest() const override { return interest_; }
    void note(const FileUse& /*use*/) override {}

private:
    Interest interest_;
};

support::Descriptor file_in_memory() {
    support::Descriptor file(memfd_create("fork-server-log", MFD_CLOEXEC));
    if (!file) support::throw_errno("cannot make the log of a fork server");
    return file;
}

bool send_packet(int socket, std::string& bytes, std::span<const int> descriptors) {
    iovec data{bytes.data(), bytes.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Child::Streams))> control{};
    msghdr packet{.msg_iov = &data, .msg_iovlen = 1};
    if (!descriptors.empty()) {
        packet.msg_control = control.data();
        packet.msg_controllen = control.size();
        cmsghdr* const header = CMSG_FIRSTHDR(&packet);
        header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
    }
    return sendmsg(socket, &packet, MSG_NOSIGNAL) >= 0;
}

} // namespace

ForkServer::Sockets ForkServer::socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        support::throw_errno("cannot make a socket");
    return {support::Descriptor(ends[0]), support::Descriptor(ends[1])};
}

ForkServer::ForkServer(const Launch& launch, Sockets sockets)
    : tracer(FileTracer::of_this_thread(launch.observers.interest())), socket_(std::move(sockets.first)),
      log_(file_in_memory()), child_(launch, {sockets.second.get(), log_.get(), log_.get()}) {}

std::string ForkServer::ask(std::string request, std::span<const int> descriptors) {
    constexpr int between_looks_ms = 50;
    const std::scoped_lock lock(mutex_);
    // Taken out meanwhile, so that an answer that was given up is never read for another.
    support::Descriptor socket = std::move(socket_);
    if (!socket || !send_packet(socket.get(), request, descriptors)) return {};
    const bool starts = !descriptors.empty();
    const auto deadline = std::chrono::steady_clock::now() + (starts ? longest_server_start : longest_reaping);
    for (pollfd answered{socket.get(), POLLIN, 0}; poll(&answered, 1, between_looks_ms) <= 0;) {
        if ((starts && stop_signal() != 0) || std::chrono::steady_clock::now() > deadline) return {};
    }
    std::array<char, 64> answer{};
    const ssize_t size = recv(socket.get(), answer.data(), answer.size(), 0);
    if (size <= 0) return {};
    socket_ = std::move(socket);
    return {answer.data(), static_cast<std::size_t>(size)};
}

std::optional<pid_t> ForkServer::fork(const Launch& program, std::size_t first_argument, Child::Streams streams) {
    const auto arguments = std::span(program.command).subspan(first_argument);
    std::string request = program.folder + '\0' + std::to_string(arguments.size());
    for (const std::span<const std::string> words : {arguments, std::span(program.environment)})
        for (const std::string& word : words) request += '\0' + word;
    const std::optional<pid_t> pid =
        support::parse_number<pid_t>(ask(request, std::array{streams.input, streams.output, streams.error}));
    if (!pid) throw_if_interrupted();
    return pid;
}

std::optional<ForkServer::Exit> ForkServer::reap(pid_t pid) {
    const std::string answer = ask(std::to_string(pid), {});
    std::string_view rest = answer;
    const auto status = support::parse_number<int>(support::take_until(rest, ' '));
    if (!status) return std::nullopt;
    return Exit{*status, std::chrono::microseconds(support::parse_number<std::int64_t>(rest).value_or(0))};
}

std::string ForkServer::last_words() {
    constexpr std::size_t lines_quoted = 8;
    const std::scoped_lock lock(mutex_);
    child_.end();
    std::array<char, 4096> tail{};
    const off_t start = std::max<off_t>(lseek(log_.get(), 0, SEEK_END) - std::ssize(tail), 0);
    const auto size =
        static_cast<std::size_t>(std::max<ssize_t>(pread(log_.get(), tail.data(), tail.size(), start), 0));
    return child_.fate() + quoted_tail({tail.data(), size}, lines_quoted);
}

bool ForkServers::can_start(const Launch& launch) const {
    return !launch.supervise && launch.command.size() >= server_.command.size() &&
           std::equal(server_.command.begin(), server_.command.end() - 1, launch.command.begin());
}

std::shared_ptr<ForkServer> ForkServers::server_for(FileObserver::Interest interest) {
    thread_local const auto this_thread = std::make_shared<const char>();
    const std::scoped_lock lock(mutex_);
    std::erase_if(entries_, [](const Entry& entry) { return entry.thread.expired(); });
    for (const Entry& entry : entries_)
        if (entry.thread.lock() == this_thread && entry.interest >= interest) return entry.server;
    Launch launch = server_;
    launch.observers.own = std::make_shared<Unconcerned>(interest);
    return entries_.emplace_back(Entry{this_thread, interest, std::make_shared<ForkServer>(launch)}).server;
}

ForkServers::Fork ForkServers::start(const Launch& launch, Child::Streams streams) {
    // A server may have been killed since its last fork, as when the machine ran out of memory.
    for (bool is_second = false;; is_second = true) {
        const std::shared_ptr<ForkServer> server = server_for(std::max(interest_, launch.observers.interest()));
        if (const std::optional<pid_t> pid = server->fork(launch, server_.command.size() - 1, streams))
            return {server, *pid};
        const std::string cause = server->last_words();
        if (is_second) throw std::runtime_error(fmt::format("cannot start a process: {} {}", launch.command[0], cause));
        const std::scoped_lock lock(mutex_);
        std::erase_if(entries_, [&](const Entry& entry) { return entry.server == server; });
    }
}

} // namespace arena
