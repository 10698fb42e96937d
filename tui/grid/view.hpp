// The view of any game on a flat board, or of one with no board at all. It draws the `worlds::Picture` of the game's
// illustrator, so a game needs no drawing code. One that has more to say in the followed bot's pane derives from it.
#pragma once

#include "tui/view.hpp"
#include "worlds/picture.hpp"

namespace tui::grid {

struct Board;

class GridView : public View {
public:
    struct Wording {
        std::string_view board = "Board";
        std::string_view roster = "Pieces";
        char separator = ' '; ///< Between the name of a player and that of its piece.
    };

    explicit GridView(std::unique_ptr<worlds::Illustrator> illustrator) : GridView(std::move(illustrator), Wording{}) {}
    GridView(std::unique_ptr<worlds::Illustrator> illustrator, Wording wording)
        : illustrator_(std::move(illustrator)), wording_(wording) {}

    void update(const Snapshot& /*snapshot*/) override { drawn_.reset(); }
    void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) override;
    void press(Key key, const Snapshot& snapshot) override;
    SeatId followed() const override { return seat_; }
    void follow_seat(SeatId seat, const Snapshot& /*snapshot*/) override { follow(seat); }
    Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) override;
    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override;
    std::vector<HelpLine> help() const override;
    std::optional<Piece> followed_piece(const Snapshot& snapshot) const override;
    Turn mark_turns() const override { return illustrator_->style().mark_turns; }
    double default_speed() const override { return illustrator_->style().speed; }
    int roster_rows(const Snapshot& snapshot) const override;
    void draw_roster(Canvas canvas, const Snapshot& snapshot, Layout& layout) const override;

protected:
    /// The piece that was chosen to be followed. It stays so when it is gone, since a replay may go back to it.
    std::optional<worlds::PieceId> chosen() const { return piece_; }
    /// That, if it is on the board, or else the seat's chief piece, or null.
    const worlds::Piece* subject(const Snapshot& snapshot) const;

private:
    enum class Mode : std::uint8_t { whole, close_up, amounts, sight, messages };

    struct Drawn {
        worlds::Picture picture;
        worlds::Style style;
    };

    /// Made when it is first needed, so a snapshot that is never drawn costs nothing.
    const Drawn& drawn(const Snapshot& snapshot) const;
    Board board_of(const Snapshot& snapshot) const;
    std::string name_of(const worlds::Piece& piece, const Snapshot& snapshot) const;
    void draw_whole(Canvas canvas, const Snapshot& snapshot, Layout& layout) const;
    void draw_near(Canvas canvas, const Snapshot& snapshot, Layout& layout) const;

    // steering.cpp
    void follow(SeatId seat, std::optional<worlds::PieceId> piece = {});
    void follow_neighbour(int way, const Snapshot& snapshot);
    bool has(Mode mode, const Snapshot& snapshot) const;

    std::unique_ptr<worlds::Illustrator> illustrator_;
    Wording wording_;
    mutable std::optional<Drawn> drawn_;
    SeatId seat_ = 0;
    std::optional<worlds::PieceId> piece_;
    Mode mode_ = Mode::whole;
    Point pan_;
    std::size_t page_ = 0; ///< Of a picture that is text.
};

} // namespace tui::grid
