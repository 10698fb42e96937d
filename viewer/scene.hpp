// Pages for a browser. A game implements `Scene` in a folder of its own: it turns the world after each turn into a
// `Picture` of cells, pieces and effects, and names their looks in a `Style`. `ReplayPage` packs the pictures, with the
// scores, events and logs, into one file of HTML. The JavaScript in web/ only draws them, and knows no rule of any
// game.

#pragma once

#include "worlds/world.hpp"

#include <functional>
#include <optional>

namespace viewer {

using worlds::PlayerId;
using worlds::SeatId;
using worlds::Turn;

constexpr PlayerId nobody = -1;

/// How one kind of cell or piece is drawn, and what it is called in the legend and under the pointer.
struct Look {
    std::string name;
    /// A key of `shapes` in web/replay/shapes.js. A "unit" has a shape for each player, and "none" is bare ground.
    std::string_view shape = "none";
    /// "#rrggbb", or a colour of web/common/page.css such as "wall". Without one, it has its player's.
    std::string colour;
    PlayerId player = nobody; ///< Of a cell.
    std::string sign;         ///< A character to write on it.
    std::int64_t full = 0;    ///< If not 0, a piece is filled as far as its first number is to this.
    /// What a piece's numbers and texts are called. One without a name is for the board alone.
    std::vector<std::string> numbers;
    std::vector<std::string> texts;
};

/// What holds for all the pictures of a match.
struct Style {
    /// A key of `boards` in web/replay/main.js. "text" shows what the followed seat was sent and answered.
    std::string_view board = "grid";
    bool wraps = false;      ///< The board is a torus.
    std::vector<Look> cells; ///< A cell's value is an index into these, unless the cells hold an amount.
    std::string amount;      ///< What each cell holds an amount of, to be drawn as a heat map.
    std::int64_t full_amount = 0;
    std::vector<Look> pieces;
    std::vector<std::string> figures; ///< The names of each player's.
};

/// Something that keeps its identity from turn to turn, so that it can be followed.
struct Piece {
    std::int64_t id = 0;
    int look = 0; ///< An index into the style's.
    SeatId seat = 0;
    int x = 0;
    int y = 0;
    std::string name;
    std::vector<std::int64_t> numbers;
    std::vector<std::string> texts;
};

/// Something that is drawn over the board for a few turns, and fades.
struct Effect {
    enum class Kind : std::uint8_t { mark, line, speech, gain, blast, collision, stun };

    Kind kind = Kind::mark;
    int turns = 1;
    SeatId seat = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t to_x = 0; ///< A line's end.
    std::int64_t to_y = 0;
    /// A gain or loss, a blast's radius, or the colour of a mark or line: 0xrrggbb, or -1 for its player's.
    std::int64_t amount = 0;
    std::string text;
};

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::int32_t> cells; ///< Row by row, or none.
    std::vector<Piece> pieces;
    std::vector<Effect> effects;                    ///< Those that begin in this turn.
    std::vector<std::vector<std::int64_t>> figures; ///< For each player, or none.
    std::vector<std::string> notes;                 ///< Lines below the board.
    std::vector<std::int64_t> numbers;              ///< For a board of the game's own.
};

/// One game's part of a page. It gets the worlds of one match, in their order. This one has no board, and serves a game
/// that has no scene of its own.
class Scene {
public:
    virtual ~Scene() = default;

    virtual Picture draw(const worlds::World& /*world*/) { return {}; }
    /// Asked after the last picture.
    virtual Style style() const { return {.board = "text"}; }
    /// Whether the page holds what each seat was sent and answered. That is too much where a seat has many pieces.
    virtual bool shows_messages() const { return true; }
    /// A game may let a bot log and draw through its answers. This takes that out of a picture, for some seats.
    virtual void hide_debugging(Picture& /*picture*/, const std::function<bool(SeatId)>& /*of*/) const {}
    virtual bool is_debugging(std::string_view /*event_kind*/) const { return false; }
};

} // namespace viewer
