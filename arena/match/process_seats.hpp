#pragma once

#include "arena/match/match.hpp"
#include "arena/match/metric_lines.hpp"
#include "arena/match/seat_loop.hpp"
#include "arena/match/stderr_capture.hpp"
#include "worlds/seed.hpp"

#include <functional>

namespace arena {

/// The ARENA_SEED of a seat.
std::uint32_t seed_of_seat(worlds::Seed match_seed, SeatId seat);
/// Where the logs of a seat go, without their extensions.
std::string log_stem(const std::string& folder, SeatId seat, std::string name);
/// What a bot is told of the settings, as NAME=VALUE. Nothing, unless the game `tells_settings`.
std::vector<std::string> setting_variables(const Match& match);
/// `launch` with the environment that every bot is promised.
Launch with_bot_environment(Launch launch, const Match& match, SeatId seat);

/// Answers from one child process a seat. The closing exchange ends them all.
class ProcessSeats final : public Answerer {
public:
    /// `launches` has an entry per player. With a `log_folder`, each seat's streams are copied there.
    /// `check_stop` is called before every exchange and during every wait. It throws to give the match up.
    ProcessSeats(const Match& match, std::span<const Launch> launches, const Limits& limits,
                 std::function<void()> check_stop, const std::string& log_folder = {});

    void answer(Exchange& exchange) override;
    /// A launch with no command starts nothing. `answerer` answers for such seats, after the processes have.
    void leave_the_rest_to(Answerer* answerer) { other_answerer_ = answerer; }
    /// Called every 50 ms while an exchange drags on. It may throw, to give the match up.
    void on_wait(SeatLoop::WaitListener listener) { loop_.on_wait(std::move(listener)); }
    /// Call it before a pause, which would otherwise hide the bots' last output and leave dismissed ones running.
    void settle() { loop_.settle(); }
    /// Before the opening: has each exchange carry the seats' standard error, at the cost of a system call a turn.
    void keep_stderr();
    /// After that: the end of what has come since the last exchange.
    std::string_view pending_stderr(SeatId id) const { return stderr_readers_[id].capture->pending(); }
    /// Known once the seat has been ended.
    Duration cpu_time(SeatId id) const;
    const MetricLines& metrics(SeatId id) const { return stderr_readers_[id].metrics; }

private:
    struct StderrReader {
        MetricLines metrics;
        std::optional<StderrCapture> capture;
    };

    void finish_all(Exchange& exchange);
    void hand_over_stderr(Exchange& exchange);
    void reap_orphans_in_rotation(Turn turn);

    std::vector<StderrReader> stderr_readers_; ///< By seat.
    SeatLoop loop_;
    Turn turn_limit_;
    Answerer* other_answerer_ = nullptr;
};

} // namespace arena
