#pragma once

#include "arena/match/awake_clock.hpp"
#include "arena/match/exchange.hpp"
#include "arena/process/bot_process.hpp"

namespace arena::check {

/// One bot's process, with waits that block. They throw Interrupted once a signal has asked the arena to stop.
class Probe {
public:
    using Output = BotProcess::Output;

    explicit Probe(const Launch& launch) : process_(reactor_, launch, std::string(), [] {}) {}

    Duration now() { return clock_.now(); }
    /// Adds lines until `lines` has `count`, which is `Output::line`, or until the deadline, which is `pending`.
    Output read(std::vector<std::string>& lines, std::size_t count, Duration deadline);
    /// Whether it exits by itself within that time.
    bool exits_within(Duration time);
    BotProcess& process() { return process_; }

private:
    void sleep(Duration at_most);

    Reactor reactor_;
    AwakeClock clock_;
    BotProcess process_;
};

} // namespace arena::check
