#pragma once

#include "worlds/event.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace worlds {

enum class Status : std::uint8_t { ok, crashed, timed_out, disqualified };

std::string_view name_of(Status status);

/// The end of a seat's play. With `Status::ok` it is an ordinary one, such as death in the game.
struct Departure {
    SeatId seat = 0;
    Status status = Status::ok;
    std::string detail;
    bool operator==(const Departure&) const = default;
};

/// What a world tells about one exchange. Nothing is formatted unless somebody will read it.
class ExchangeReport {
public:
    struct Refusals {
        std::int64_t count = 0;
        std::string first; ///< The first of the whole match, set only in the exchange in which it happened.
    };

    explicit ExchangeReport(std::size_t seats) : refusals_(seats), was_refused_(seats) {}

    /// Whether events are kept.
    void narrate(bool on) { narrating_ = on; }
    bool narrating() const { return narrating_; }
    void clear();

    /// `make` returns an `Event`. It is called only while narrating.
    template <class Make>
    void tell(Make make) {
        if (narrating_) add(make());
    }
    /// Counts an error against the seat. A `command` of {} is left out of the text.
    void refuse(SeatId seat, std::string_view command, std::string_view reason);
    /// The seat is ended after the notices of the next exchange.
    void dismiss(SeatId seat, Status status = Status::ok, std::string detail = {}) {
        dismissals_.push_back({seat, status, std::move(detail)});
    }

    const std::vector<Event>& events() const { return events_; }
    const Refusals& refusals(SeatId seat) const { return refusals_[seat]; }
    const std::vector<Departure>& dismissals() const { return dismissals_; }

private:
    void add(Event event);

    bool narrating_ = false;
    std::vector<Event> events_;
    std::vector<Refusals> refusals_;
    std::vector<bool> was_refused_;
    std::vector<Departure> dismissals_;
};

} // namespace worlds
