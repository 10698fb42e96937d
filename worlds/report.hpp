#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace worlds {

using PlayerId = int; ///< One BOT argument, from 0.
using SeatId = int;   ///< One process, from 0.
using Turn = std::int64_t;

enum class Status : std::uint8_t { ok, crashed, timed_out, disqualified };

std::string_view name_of(Status status);

/// The end of a seat's play. With `Status::ok` it is an ordinary one, such as death in the game.
struct Departure {
    SeatId seat = 0;
    Status status = Status::ok;
    std::string detail;
    bool operator==(const Departure&) const = default;
};

/// A figure of an event, for scripts. The name is a literal.
using Fact = std::pair<std::string_view, std::int64_t>;

/// A cell of any game: x and y, or the eight coordinates of 8D.
struct Coordinates {
    std::array<int, 8> values{};
    int size = 0;

    static Coordinates of(int x, int y) { return {{x, y}, 2}; }
    bool empty() const { return size == 0; }
    int operator[](int axis) const { return values[axis]; }
    auto begin() const { return values.begin(); }
    auto end() const { return values.begin() + size; }
    bool operator==(const Coordinates&) const = default;
};

struct Event {
    std::string_view kind; ///< A literal.
    SeatId seat = 0;       ///< Who did it, or to whom it happened. `no_seat` if it is about nobody.
    std::vector<Fact> facts;
    std::string text;
    Coordinates at; ///< In 8D: where the seat's bot was,
    Coordinates to; ///< and the cell that it acted on.
};

constexpr SeatId no_seat = -1;
constexpr std::string_view refusal_kind = "refused";
constexpr std::string_view fault_kind = "fault";

/// What a world tells about one exchange. Nothing is formatted unless somebody will read it.
class Report {
public:
    struct Refusals {
        std::int64_t count = 0;
        std::string first; ///< The first of the whole match, set only in the exchange in which it happened.
    };

    explicit Report(std::size_t seats) : refusals_(seats), was_refused_(seats) {}

    /// Whether events are kept.
    void narrate(bool on) { narrating_ = on; }
    bool narrating() const { return narrating_; }
    void clear();

    template <typename... Args>
    void event(std::string_view kind, SeatId seat, std::initializer_list<Fact> facts,
               fmt::format_string<Args...> format, Args&&... args) {
        if (narrating_) events_.push_back({kind, seat, facts, fmt::format(format, std::forward<Args>(args)...)});
    }
    /// Gives the last event its places. Only while narrating.
    void locate(const Coordinates& at, const Coordinates& to = {}) {
        events_.back().at = at;
        events_.back().to = to;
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
    bool narrating_ = false;
    std::vector<Event> events_;
    std::vector<Refusals> refusals_;
    std::vector<bool> was_refused_;
    std::vector<Departure> dismissals_;
};

} // namespace worlds
