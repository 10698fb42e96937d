#include "arena/server/host.hpp"

#include "arena/process/child.hpp"
#include "arena/process/signals.hpp"
#include "arena/server/uploads.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace arena {
namespace {

using namespace std::chrono_literals;
using HostClock = std::chrono::steady_clock;

/// `arena league COMMAND DIR`, whose complaints become this process's, since a display may have the terminal.
class Helper {
public:
    Helper(const LeagueFolder& league, const char* command, const std::vector<std::string>& more, int input) {
        Launch launch{{own_binary(), "league", command, support::plain_path(league.path())}};
        launch.command.insert(launch.command.end(), more.begin(), more.end());
        child_.emplace(launch, Child::Streams{input, output_.write_end.get(), output_.write_end.get()});
        output_.write_end = {};
        fcntl(output_.read_end.get(), F_SETFL, O_NONBLOCK);
    }
    Helper(const Helper&) = delete;
    Helper& operator=(const Helper&) = delete;
    /// It gets a moment to remove its temporary files.
    ~Helper() {
        if (has_ended_) return;
        kill(child_->pid(), SIGTERM);
        pollfd exit{child_->exit_descriptor(), POLLIN};
        poll(&exit, 1, 3000);
    }

    /// Nothing while it runs, and then whether it succeeded.
    std::optional<bool> outcome() {
        has_ended_ = child_->has_exited();
        std::array<char, 4096> piece{};
        for (ssize_t size = 0; (size = read(output_.read_end.get(), piece.data(), piece.size())) > 0;)
            unsaid_.append(piece.data(), size);
        for (std::size_t end = 0; (end = unsaid_.find('\n')) != std::string::npos; unsaid_.erase(0, end + 1)) {
            const std::size_t start = unsaid_.starts_with("arena: ") ? unsaid_.find(' ') + 1 : 0;
            support::complain(unsaid_.substr(start, end - start));
        }
        if (!has_ended_) return std::nullopt;
        child_->end();
        return child_->succeeded();
    }
    std::string fate() const { return child_->fate(); }

private:
    support::Pipe output_;
    std::optional<Child> child_;
    std::string unsaid_;
    bool has_ended_ = false;
};

/// Starts the server again if it ends. Meanwhile clients wait at the socket.
class ServerKeeper {
public:
    void tend(const LeagueFolder& league, int socket) {
        if (server_ && server_->outcome()) {
            support::complain(fmt::format("warning: the server {}, and starts again", server_->fate()));
            server_.reset();
        }
        if (server_ || HostClock::now() < next_start_) return;
        next_start_ = HostClock::now() + 5s;
        server_.emplace(league, serve_site_command, std::vector<std::string>(), socket);
    }

private:
    std::optional<Helper> server_;
    HostClock::time_point next_start_;
};

/// Takes one upload at a time, with the entrants in turn. One at which the arena itself fails stays, and other
/// entrants' go first for a minute.
class Intake {
public:
    void tend(const LeagueFolder& league) {
        if (taker_) {
            const std::optional<bool> succeeded = taker_->outcome();
            if (!succeeded) return;
            if (!*succeeded) {
                support::complain(
                    fmt::format("warning: an upload of {} waits, since taking it {}", entrant_, taker_->fate()));
                next_tries_[entrant_] = HostClock::now() + 1min;
            }
            taker_.reset();
        }
        std::vector<Upload> waiting = stored_uploads(league);
        std::erase_if(waiting, [this](const Upload& upload) { return HostClock::now() < next_tries_[upload.entrant]; });
        if (waiting.empty()) return;
        const Upload& next = *std::ranges::min_element(
            waiting, {}, [this](const Upload& upload) { return next_tries_[upload.entrant]; });
        entrant_ = next.entrant;
        next_tries_[entrant_] = HostClock::now();
        taker_.emplace(league, take_upload_command, std::vector{next.id}, nothing_.get());
    }

private:
    support::Descriptor nothing_ = support::open_file("/dev/null", O_RDONLY);
    std::optional<Helper> taker_;
    std::string entrant_;
    std::map<std::string, HostClock::time_point> next_tries_;
};

} // namespace

Host::Host(const LeagueFolder& league, const std::string& where, bool sandboxed)
    : league_(&league), sandboxed_(sandboxed), listener_(listen_on(where)) {
    support::complain(fmt::format("serving {} at {}", support::printable(league.path()), listener_.url));
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_going(stop); });
}

void Host::keep_going(const std::stop_token& stop) const {
    ServerKeeper server;
    Intake intake;
    std::string latest_trouble;
    for (; !stop.stop_requested() && stop_signal() == 0; std::this_thread::sleep_for(100ms)) try {
            server.tend(*league_, listener_.socket.get());
            if (sandboxed_) intake.tend(*league_);
        } catch (const std::exception& error) {
            if (std::exchange(latest_trouble, error.what()) != error.what())
                support::complain(fmt::format("warning: {}", error.what()));
        }
}

} // namespace arena
