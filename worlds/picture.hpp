// What there is to see of a turn. A game implements `Illustrator`, which turns its world into a `Picture` of cells,
// pieces and effects, and names their looks in a `Style`. The terminal (tui/grid) and the browser (viewer) both draw
// that, and neither knows a rule.
#pragma once

#include "worlds/world.hpp"

#include <functional>
#include <optional>

namespace worlds {

constexpr PlayerId no_player = -1;

enum class Shape : std::uint8_t {
    none, ///< Bare ground.
    // These fill their cell.
    block,
    trail,
    tile,
    // Small things, which a terminal leaves out of a much shrunken board.
    plus,
    minus,
    ring,
    star,
    // For pieces. A seat's first leader or base stands for the seat as a whole.
    unit,
    outpost,
    leader,
    base,
};

/// How one kind of cell or piece is drawn, and what it is called in the legend and under the pointer.
struct Look {
    std::string name;
    Shape shape = Shape::none;
    /// "#rrggbb", "wall", "plant", "poison", "prey" or "predator". Without one, it has its player's.
    std::string colour;
    std::string worth;           ///< For a legend that has room, such as "+100".
    PlayerId player = no_player; ///< Of a cell.
    char32_t sign = 0;           ///< A character to write on a cell.
    std::int64_t full = 0;       ///< If not 0, a piece is filled as far as its first number is to this.
    /// What a piece's numbers and texts are called. One without a name is for the board alone. The first text says
    /// what the piece is doing.
    std::vector<std::string> numbers;
    std::vector<std::string> texts;
    bool wears_status = false; ///< Whether that text is written on the board.
};

/// Something that keeps its identity from turn to turn, so that it can be followed.
struct Piece {
    PieceId id = 0;
    int look = 0; ///< An index into the style's.
    SeatId seat = 0;
    int x = 0;
    int y = 0;
    std::string name;
    std::vector<std::int64_t> numbers;
    std::vector<std::string> texts;
    char32_t badge = ' '; ///< A sign of what it has just done, for a close view.
};

/// Something that is drawn over the board for a few turns, and fades.
struct Effect {
    enum class Kind : std::uint8_t { mark, line, speech, gain, blast, collision, stun, puff };

    Kind kind = Kind::mark;
    Turn born = 0;
    int turns = 1;
    SeatId seat = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t to_x = 0; ///< A line's end.
    std::int64_t to_y = 0;
    /// A gain or loss, a blast's radius, or the colour of a mark or line: 0xrrggbb, or -1 for its player's.
    std::int64_t amount = 0;
    std::string text;
    bool is_notable = false; ///< Such a blast flashes, and shows on a much shrunken board too.
};

/// What holds for all the pictures of a match.
struct Style {
    /// A key of `boards` in viewer/web/replay/main.js. "text" shows what the followed seat was sent and answered.
    std::string_view board = "grid";
    bool wraps = false;      ///< The board is a torus.
    std::vector<Look> cells; ///< A cell's value is an index into these, unless the cells hold an amount.
    std::string amount;      ///< What each cell holds an amount of, to be drawn as a heat map.
    std::int64_t full_amount = 0;
    std::vector<Look> pieces;
    std::vector<Effect::Kind> effects; ///< Those that a legend explains.
    std::vector<std::string> figures;  ///< The names of each player's.
    /// Whether all that a seat was sent and answered is worth showing. It is too much where a seat has many pieces.
    bool shows_messages = true;
    double speed = 10;   ///< Turns a second.
    Turn mark_turns = 1; ///< For how long a bot's mark shows.
};

struct Picture {
    int width = 0;
    int height = 0;
    /// It may look at the world, so that a huge board costs only what is drawn of it. Null if there are no cells.
    std::function<std::int32_t(int x, int y)> cell;
    std::vector<Piece> pieces;
    std::vector<Effect> effects;                    ///< Those of one kind go from the newest to the oldest.
    std::vector<std::vector<std::int64_t>> figures; ///< For each player, or none.
    std::vector<std::string> own_names;             ///< What each player calls itself, or none.
    std::vector<std::string> notes;                 ///< Lines to go with the board.
    std::vector<std::string> lines;                 ///< Text that a terminal shows in place of the cells.
    std::optional<PieceId> focus;                   ///< Whom an automatic camera follows.
    std::vector<std::int64_t> numbers;              ///< For a board of the game's own.
    std::vector<std::string> texts;                 ///< Likewise.
};

/// The square round a piece that its bot is shown.
struct FieldOfView {
    int radius = 0;
    std::vector<bool> hidden; ///< Row by row.
};

/// It gets the worlds of one match, in any order and on any one thread. This one has no board, and serves a game that
/// has no illustrator of its own.
class Illustrator {
public:
    virtual ~Illustrator() = default;

    /// Effects that were born before `since` are left out.
    virtual Picture draw(const World& /*world*/, Turn /*since*/) { return {}; }
    /// It covers the pictures so far.
    virtual Style style() const { return {.board = "text"}; }
    /// Nothing if a bot sees the whole board.
    virtual std::optional<FieldOfView> field_of_view(const World& /*world*/, const Piece& /*piece*/) {
        return std::nullopt;
    }
    /// A game may let a bot log and draw through its answers. This takes that out of a picture, for some seats.
    virtual void hide_debugging(Picture& /*picture*/, const std::function<bool(SeatId)>& /*of*/) const {}
    virtual bool is_debugging(std::string_view /*event_kind*/) const { return false; }
};

} // namespace worlds
