#pragma once

#include "arena/match/match.hpp"
#include "arena/referee/idle_referees.hpp"
#include "arena/referee/java_host.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {

/// The match has no result. The text gives the cause, the seed, the line at fault and the end of standard error.
class RefereeFailure : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// One in a JVM that was to be kept, which may be the cause.
class HostedRefereeFailure : public RefereeFailure {
public:
    using RefereeFailure::RefereeFailure;
};

/// A referee's process, read line by line against its time limit. In a `JavaHost`, the end of its run stands for its
/// exit, and any wait may throw NeedsNewJvm.
class RefereeProcess {
public:
    struct Options {
        Launch launch;
        std::optional<Duration> timeout; ///< Nothing: no limit.
        std::function<void()> check_stop;
        std::string log_folder;
        IdleReferees* idle = nullptr; ///< If it is set, a match that is not logged may have one of these.
        Duration turn_timeout{};      ///< The bots'.
        bool records = false;         ///< Whether a record of the referee's own would be kept.
        JavaHost* java = nullptr;     ///< If it is set, a match that is not logged may be played there.
    };

    RefereeProcess(const Match& match, const Options& options);
    RefereeProcess(const RefereeProcess&) = delete;
    RefereeProcess& operator=(const RefereeProcess&) = delete;
    /// A JVM whose run is done becomes idle.
    ~RefereeProcess();

    void send(std::string_view text);
    /// For one that is sent nothing.
    void close_input();
    /// The time limit runs from here, over all the lines that follow, so that chatter cannot extend it.
    void start_waiting() { waited_ = {}; }
    /// Nothing at the end of its output. Throws RefereeFailure.
    std::optional<std::string> next_line_if_any();
    std::string next_line();
    /// Closes its input, and gives it a moment to save whatever it keeps. Returns whether it exited by itself.
    bool let_exit();
    /// In place of `let_exit`, for one that has nothing more to do. It reads the rest of its standard error.
    void end();
    /// In place of `let_exit`, for a referee that can play another match. Nothing else may be called afterwards.
    void keep();
    /// For one that is sent nothing and read by its standard error. Throws RefereeFailure at the time limit.
    void wait_for_exit();
    /// Other watches on it are served while this waits.
    Reactor& reactor() { return seat_->seat.loop().reactor(); }
    /// Called every 50 ms of a wait.
    void on_wait(std::function<void()> listener);
    /// Ends it, and throws RefereeFailure.
    [[noreturn]] void fail(std::string_view cause);
    BotProcess& process() const { return seat_->seat.process(); }

    // Once it has ended. See `Child`.
    int exit_status() const { return is_done_ ? 0 : process().child().exit_status(); }
    std::string fate() const { return is_done_ ? "exited with status 0" : process().child().fate(); }

private:
    bool exits_within(Duration time);
    /// Takes in what the host reports, and returns the rest.
    std::optional<std::string> referees_part_of(std::string line);
    [[noreturn]] void fail_for_time();

    const Match* match_;
    std::optional<Duration> timeout_;
    Duration waited_{};
    IdleReferees* idle_;
    JavaHost* host_ = nullptr; ///< Null unless it plays there.
    bool has_closed_output_ = false;
    bool is_done_ = false;
    std::unique_ptr<RefereeSeat> seat_;
    std::vector<std::string> lines_;
    std::string last_line_; ///< Its start.
    std::int64_t lines_read_ = 0;
};

} // namespace arena
