#pragma once

#include "arena/referee/relay.hpp"

namespace arena {

/// One player of a match that an engine runs. Its bot starts whenever the engine starts the stand-in, one run at a
/// time.
class EngineSeat {
public:
    EngineSeat(Reactor& reactor, const StandIn& stand_in, Launch launch, const Limits& limits, std::string log_stem,
               std::size_t seats);
    EngineSeat(const EngineSeat&) = delete;
    EngineSeat& operator=(const EngineSeat&) = delete;
    ~EngineSeat() = default;

    void check_times(std::chrono::steady_clock::time_point others_busy_until);
    void let_go();
    bool is_running() const { return relay_ && !relay_->ending(); }

    // Once it has stopped running.
    Transcript& transcript() { return transcript_; }
    const Transcript& transcript() const { return transcript_; }
    Duration cpu_time() const { return earlier_cpu_time_ + (relay_ ? relay_->cpu_time() : Duration()); }
    const Relay::Ending& ending() const;
    /// `error` is the engine's figure for it, which is 0 unless it says that the bot failed. The status `ok` is a note.
    std::optional<worlds::Departure> fault(SeatId id, double error, bool another_failed) const;

private:
    void take_call();

    Reactor* reactor_;
    const StandIn* stand_in_;
    Launch launch_;
    const Limits* limits_;
    std::string log_stem_;
    Transcript transcript_;
    std::unique_ptr<Relay> relay_;
    int runs_ = 0;
    Duration earlier_cpu_time_{};
    std::optional<Relay::Ending> earlier_fault_;
    Watch calls_;
};

} // namespace arena
