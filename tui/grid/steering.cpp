// What the keys and the mouse do in a GridView.
#include "tui/grid/board.hpp"
#include "tui/grid/view.hpp"

#include <algorithm>

namespace tui::grid {

void GridView::press(Key key, const Snapshot& snapshot) {
    const auto pan = [&](int across, int down) {
        constexpr int cells_per_pan = 4;
        if (!has(Mode::close_up, snapshot)) return;
        if (mode_ != Mode::amounts) mode_ = Mode::close_up;
        pan_ = {pan_.x + cells_per_pan * across, pan_.y + cells_per_pan * down};
    };
    switch (key) {
    case keys::tab: follow_neighbour(1, snapshot); break;
    case keys::back_tab: follow_neighbour(-1, snapshot); break;
    case 't':
        follow(snapshot.first_seat_of((snapshot.seats[seat_].player + 1) % static_cast<int>(snapshot.players.size())));
        break;
    case 'm': follow(seat_); break;
    case 'n':
        ++page_;
        for (const worlds::Piece& piece : drawn(snapshot).picture.pieces)
            if (piece.seat == seat_ && drawn(snapshot).style.pieces[piece.look].shape == Shape::unit)
                follow(seat_, piece.id);
        break;
    case 'v':
        do mode_ = mode_ == Mode::messages ? Mode::whole : static_cast<Mode>(static_cast<int>(mode_) + 1);
        while (!has(mode_, snapshot));
        [[fallthrough]];
    case 'c': pan_ = {}; break;
    case keys::left: pan(-1, 0); break;
    case keys::right: pan(1, 0); break;
    case keys::up: pan(0, -1); break;
    case keys::down: pan(0, 1); break;
    default: break;
    }
}

bool GridView::has(Mode mode, const Snapshot& snapshot) const {
    const worlds::Style& style = drawn(snapshot).style;
    const worlds::Piece* const piece = subject(snapshot);
    switch (mode) {
    case Mode::close_up: return !style.pieces.empty();
    case Mode::amounts: return !style.amount.empty();
    case Mode::sight: return piece != nullptr && illustrator_->field_of_view(*snapshot.world, *piece);
    case Mode::messages: return style.shows_messages;
    default: return true;
    }
}

void GridView::follow(SeatId seat, std::optional<worlds::PieceId> piece) {
    seat_ = seat;
    piece_ = piece;
    pan_ = {};
}

/// The pieces in the picture's order, and then any seat that has none.
void GridView::follow_neighbour(int way, const Snapshot& snapshot) {
    using Stop = std::pair<SeatId, std::optional<worlds::PieceId>>;
    const Board board = board_of(snapshot);
    std::vector<Stop> stops;
    std::vector<bool> has_stop(snapshot.seats.size());
    for (const worlds::Piece& piece : board.picture.pieces) {
        if (board.look_of(piece).shape == Shape::outpost) continue;
        stops.emplace_back(piece.seat, piece.id);
        has_stop[piece.seat] = true;
    }
    for (SeatId seat = 0; seat < std::ssize(has_stop); ++seat)
        if (!has_stop[seat]) stops.emplace_back(seat, std::nullopt);
    const Stop present{seat_, board.followed == nullptr ? std::nullopt : std::optional(board.followed->id)};
    const auto found = std::ranges::find(stops, present);
    const Stop next = found == stops.end()
                          ? *std::ranges::find(stops, seat_, &Stop::first)
                          : stops[(found - stops.begin() + way + std::ssize(stops)) % std::ssize(stops)];
    follow(next.first, next.second);
}

Coordinates GridView::pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) {
    const Board board = board_of(snapshot);
    const auto interest = [&](const worlds::Piece& piece) {
        const Shape shape = board.look_of(piece).shape;
        return std::ranges::count(cells, Coordinates::of(piece.x, piece.y)) == 0 ? 0
               : shape == Shape::leader                                          ? 3
               : shape == Shape::unit                                            ? 2
                                                                                 : 1;
    };
    if (const auto piece = std::ranges::max_element(board.picture.pieces, {}, interest);
        piece != board.picture.pieces.end() && interest(*piece) > 0) {
        follow(piece->seat, interest(*piece) > 1 ? std::optional(piece->id) : std::nullopt);
        return Coordinates::of(piece->x, piece->y);
    }
    const auto look_at = [&](const Coordinates& cell) {
        const bool inside = Area{0, 0, board.picture.width, board.picture.height}.holds({cell[0], cell[1]});
        return inside && board.picture.cell && board.style.amount.empty()
                   ? board.style.cells[board.picture.cell(cell[0], cell[1])]
                   : Look{};
    };
    const Coordinates cell =
        std::ranges::max(cells, {}, [&](const Coordinates& each) { return pixel_of(look_at(each), 0).rank; });
    if (const PlayerId owner = look_at(cell).player; owner != worlds::no_player) follow(snapshot.first_seat_of(owner));
    return cell;
}

std::vector<HelpLine> GridView::help() const {
    if (illustrator_->style().pieces.empty())
        return {{"tab", "follow the next player (shift-tab: back)"},
                {"v", "the picture, or what that player is sent and answers"},
                {"n", "the next part of a picture in plain text"}};
    return {{"tab", "follow the next piece (shift-tab: back)"},
            {"t  m  n", "the next player; this one as a whole; its newest piece"},
            {"v", "the whole board, or a closer view"},
            {"arrows  c", "pan the close-up; centre it again"},
            {},
            {"a", "a piece; from afar, a dot of its player's colour", solid(player_colour(0))}};
}

} // namespace tui::grid
