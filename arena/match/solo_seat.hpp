#pragma once

#include "arena/match/seat_loop.hpp"

namespace arena {

/// One process that is no player in a match: a referee, or a bot that a command questions itself. Its waits block, and
/// throw Interrupted once a signal has asked the arena to stop.
class SoloSeat {
public:
    enum class Outcome : std::uint8_t { complete, timed_out, output_ended, line_too_long };
    struct Reading {
        Outcome outcome = Outcome::complete;
        Duration elapsed{};
    };

    explicit SoloSeat(const Launch& launch);
    /// `check_stop` throws to give a wait up. With a `log_stem`, its streams are copied to files.
    SoloSeat(const Launch& launch, std::function<void()> check_stop, const std::string& log_stem);

    void send(std::string_view text);
    /// Adds lines until `lines` has `count`. With no `time`, it waits for ever.
    Reading read(std::vector<std::string>& lines, std::size_t count, std::optional<Duration> time);
    /// Adds one answer: a line, or with `until` the `compared_part` of the lines up to that one.
    Reading read_answer(std::vector<std::string>& answers, const std::optional<std::string>& until,
                        std::optional<Duration> time);
    /// Whether it exits by itself within that time. Either way it is ended afterwards.
    bool exits_within(Duration time);
    BotProcess& process() const { return seat().process(); }
    SeatLoop& loop() { return loop_; }

private:
    /// Collects what the exchange's offer is owed.
    Reading listen(std::vector<std::string>& answers, std::optional<Duration> time);
    Seat& seat() const { return *loop_.seat(0); }

    SeatLoop loop_;
    Exchange exchange_; ///< Kept, so that a read allocates nothing.
};

} // namespace arena
