#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace worlds {

using PlayerId = int;         ///< One BOT argument, from 0.
using SeatId = int;           ///< One process, from 0.
using PieceId = std::int64_t; ///< A bot, a ship or the like, as the game's picture knows it.
using Turn = std::int64_t;

constexpr SeatId no_seat = -1;

/// Each of 64 players has its own, from `A`.
inline char player_letter(PlayerId player) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789&%";
    return letters[player % letters.size()];
}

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

enum class Weight : std::uint8_t {
    unlisted, ///< The picture shows it in another way.
    minor,    ///< Listed only for the followed seat.
    normal,   ///< From here on, a replay's timeline marks it.
    major,    ///< Stands out. It must be rare.
};

/// Someone whom an event names: a seat, or one of its pieces.
struct Party {
    SeatId seat = no_seat;
    std::optional<PieceId> piece;
    std::string name;
    std::string tag; ///< What a viewer calls it, if that is not its name.

    const std::string& label() const { return tag.empty() ? name : tag; }
};

/// It reads as "SUBJECT DEED OBJECT REST", such as "hunter#2 hits builder#5 for 47". Any part may be missing.
struct Event {
    std::string_view kind; ///< A literal.
    Weight weight = Weight::normal;
    Party subject; ///< Who did it, or to whom it happened.
    std::string deed;
    Party object; ///< To whom it was done.
    std::string rest;
    std::vector<Fact> facts;
    Coordinates at; ///< Where the subject was,
    Coordinates to; ///< and the cell that it acted on.

    // `ExchangeReport` fills these in.
    SeatId seat = no_seat; ///< The subject's.
    std::string text;      ///< For logs and scripts.

    /// The one to look at: the victim, if there is one.
    const Party& about() const { return object.piece ? object : subject; }
    std::string sentence(std::string_view subject_name, std::string_view object_name) const;
    /// The text, with the names that viewers use.
    std::string caption() const { return sentence(subject.label(), object.label()); }
};

constexpr std::string_view refusal_kind = "refused";
constexpr std::string_view fault_kind = "fault";

} // namespace worlds
