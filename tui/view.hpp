// The terminal display. A `View` draws a `Snapshot` of the match on a `Canvas`: grid/ has the one that draws any flat
// board from its picture. With a `HumanView` as well, a person can play a game. pages/ lays a view out among the shared
// panels of widgets/, and terminal/ puts a page on the screen and reads the keys. Only terminal/ does I/O, so a test
// draws a view or a page on a `Screenful` and reads that.

#pragma once

#include "tui/canvas/canvas.hpp"
#include "tui/canvas/key.hpp"
#include "tui/controls.hpp"
#include "tui/layout.hpp"
#include "tui/snapshot.hpp"

namespace tui {

/// A key or a symbol, and what it means.
struct HelpLine {
    std::string_view sign;
    std::string_view meaning;
    Style style = strong();
};

/// One of the many bots that a seat serves. Its texts are raw bytes, and any may be empty.
struct Piece {
    std::string name;
    std::string summary;
    std::string status;
    std::string memory;
    std::string log;
    Turn turn = 0; ///< Of its own last request and answer; 0 if none is known.
    std::string sent;
    std::string answered;
    /// Labels and texts that say in words what it was sent and answered, and take the place of both.
    std::vector<std::pair<std::string_view, std::string>> in_words;
};

/// One game's part of the display. It lives on the display's thread, and gets only snapshots of its own game, in any
/// order. A canvas may have any size, down to nothing.
class View {
public:
    virtual ~View() = default;

    /// Comes before any other call with a new snapshot.
    virtual void update(const Snapshot& /*snapshot*/) {}
    /// Adds its grids to the layout. The bots' marks are then drawn over them.
    virtual void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) = 0;
    /// Gets the keys that the display does not use. Tab follows, the arrows pan and `v` changes the view.
    virtual void press(Key key, const Snapshot& snapshot) = 0;
    /// Whose exchange and standard error are shown.
    virtual SeatId followed() const = 0;
    virtual void follow_seat(SeatId seat, const Snapshot& snapshot) = 0;
    /// A click has hit these cells, which are not none. Follows what is on them, and returns the one that was meant.
    virtual Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& /*snapshot*/) {
        return cells.front();
    }
    /// The cell's place and what it holds, in one line.
    virtual std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const = 0;
    /// The game's own keys, and its symbols.
    virtual std::vector<HelpLine> help() const = 0;

    virtual std::string seat_name(SeatId seat, const Snapshot& snapshot) const {
        return snapshot.players[snapshot.seats[seat].player].name;
    }
    /// For the bar at the bottom, beside the shared keys.
    virtual std::vector<HelpLine> hints() const { return {}; }
    /// For how many turns a bot's mark shows.
    virtual Turn mark_turns() const { return 1; }
    /// Takes the place of the whole seat in the followed bot's pane.
    virtual std::optional<Piece> followed_piece(const Snapshot& /*snapshot*/) const { return std::nullopt; }
    /// Whether the lines of a request are so short that a pane runs them together.
    virtual bool joins_lines() const { return false; }
    /// For a game whose protocol has no status: which lines of standard error, "SUBJECT: TEXT", stand for one.
    using SubjectTest = bool (*)(std::string_view subject);
    virtual SubjectTest status_subjects() const { return nullptr; }
    /// What the followed seat is doing, where no piece is followed.
    virtual std::string seat_status(const Snapshot& /*snapshot*/) const { return {}; }
    /// Turns a second.
    virtual double default_speed() const { return Controls{}.speed; }
    /// Whether the panel of figures has a row for this metric.
    virtual bool lists_metric(std::string_view /*name*/, const worlds::World& /*world*/) const { return true; }
    /// A list of the game's pieces, below the players. It may get fewer rows than it asks for.
    virtual int roster_rows(const Snapshot& /*snapshot*/) const { return 0; }
    virtual void draw_roster(Canvas /*canvas*/, const Snapshot& /*snapshot*/, Layout& /*layout*/) const {}
};

} // namespace tui
