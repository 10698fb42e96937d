#pragma once

#include "tests/harness/run.hpp"
#include "worlds/rules.hpp"
#include "worlds/seed.hpp"

namespace testing {

/// Settings are written as `key=value`. The map's path is `map`.
worlds::Setup setup_of(const worlds::Rules& rules, int players, const Words& settings = {}, worlds::Seed seed = 1,
                       const std::optional<std::string>& map = {});

/// The seat answers with these lines; they are separated by line feeds.
worlds::Reply answers(std::string_view lines);
worlds::Reply absent(worlds::Attendance attendance);

/// Plays any world with no process: scripted answers in, offers out. A copy plays a clone of the world.
class Driver {
public:
    Driver(const worlds::Rules& rules, worlds::Setup setup, bool narrating = true);
    Driver(const Driver& other);
    Driver(Driver&&) = default;

    /// What each seat is sent in the next exchange.
    const std::vector<worlds::Offer>& offers();
    const std::string& notices(worlds::SeatId seat) { return offers()[seat].notices; }
    const std::string& requests(worlds::SeatId seat) { return offers()[seat].requests; }

    /// Plays the next exchange. Answers that are left out are empty lines, and a seat that is gone stays so.
    void resolve(std::vector<worlds::Reply> replies = {});
    /// `resolve`, with the `answers` of each seat.
    void play(const Words& lines = {});

    const worlds::World& world() const { return *world_; }
    /// As completed by the rules.
    const worlds::Setup& setup() const { return setup_; }
    /// Of the last exchange.
    const worlds::ExchangeReport& report() const { return report_; }
    bool gone(worlds::SeatId seat) const { return gone_[seat]; }
    bool over() const { return world_->progress().phase == worlds::Phase::over; }

private:
    worlds::Setup setup_;
    std::unique_ptr<worlds::World> world_;
    std::vector<bool> gone_;
    worlds::ExchangeReport report_;
    std::vector<worlds::Offer> offers_; // Empty until the world is asked for them.
};

/// A player's metrics, as "kills=1 hits_given=4".
std::string metrics_of(const Driver& match, worlds::PlayerId player);

} // namespace testing
