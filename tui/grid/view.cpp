#include "tui/grid/view.hpp"

#include "support/text.hpp"
#include "tui/grid/board.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace tui::grid {
namespace {

bool is_chief(const Look& look) { return look.shape == Shape::leader || look.shape == Shape::base; }

/// "energy 900", "generation 1"
std::vector<std::string> numbers_of(const worlds::Piece& piece, const Look& look) {
    std::vector<std::string> numbers;
    for (std::size_t index = 0; index < look.numbers.size(); ++index)
        if (!look.numbers[index].empty())
            numbers.push_back(fmt::format("{} {}", look.numbers[index], piece.numbers.at(index)));
    return numbers;
}

void draw_lines(Canvas canvas, const std::vector<std::string>& lines, std::size_t page) {
    const auto height = static_cast<std::size_t>(std::max(canvas.height() - 1, 1));
    const std::size_t pages = (lines.size() + height - 1) / height;
    draw_heading(canvas.take_top(1), "Board", strong(colours::ink),
                 pages > 1 ? fmt::format("part {} of {}; n shows the next", page % pages + 1, pages) : "");
    for (std::size_t row = page % pages * height; row < lines.size() && canvas.height() > 0; ++row)
        canvas.take_top(1).write(lines[row]);
}

void draw_messages(Canvas canvas, const Snapshot::Seat& seat, const std::string& name) {
    const std::vector<std::string_view> answers = support::split(seat.answered, '\n');
    Canvas below = canvas.take_bottom(std::min(static_cast<int>(answers.size()) + 2, canvas.height() / 2));
    draw_heading(canvas.take_top(1), "Sent to " + name, strong(player_colour(seat.player)),
                 fmt::format("turn {}", seat.turn));
    draw_message(canvas, seat.requests.empty() ? seat.sent : seat.requests, {});
    draw_heading(below.take_top(1), "Its answer");
    draw_message(below, seat.answered, strong());
}

} // namespace

const GridView::Drawn& GridView::drawn(const Snapshot& snapshot) const {
    if (!drawn_) drawn_ = Drawn{illustrator_->draw(*snapshot.world, 0), illustrator_->style()};
    return *drawn_;
}

Board GridView::board_of(const Snapshot& snapshot) const {
    return {drawn(snapshot).picture, drawn(snapshot).style, snapshot, subject(snapshot)};
}

const worlds::Piece* GridView::subject(const Snapshot& snapshot) const {
    const Drawn& now = drawn(snapshot);
    const worlds::Piece* chief = nullptr;
    for (const worlds::Piece& piece : now.picture.pieces) {
        if (piece.id == piece_) return &piece;
        if (chief == nullptr && piece.seat == seat_ && is_chief(now.style.pieces[piece.look])) chief = &piece;
    }
    return chief;
}

std::string GridView::name_of(const worlds::Piece& piece, const Snapshot& snapshot) const {
    const std::string seat = seat_name(piece.seat, snapshot);
    return is_chief(drawn(snapshot).style.pieces[piece.look]) ? seat : seat + wording_.separator + piece.name;
}

void GridView::draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) {
    const worlds::Picture& picture = drawn(snapshot).picture;
    if (mode_ == Mode::messages || (picture.lines.empty() && (picture.width == 0 || picture.height == 0)))
        draw_messages(canvas, snapshot.seats[seat_], seat_name(seat_, snapshot));
    else if (!picture.lines.empty())
        draw_lines(canvas, picture.lines, page_);
    else if (mode_ == Mode::whole)
        draw_whole(canvas, snapshot, layout);
    else
        draw_near(canvas, snapshot, layout);
}

void GridView::draw_whole(Canvas canvas, const Snapshot& snapshot, Layout& layout) const {
    const Board board = board_of(snapshot);
    const Point cells{board.picture.width, board.picture.height};
    const std::string title = fmt::format("{} {}×{}", wording_.board, cells.x, cells.y);
    const std::vector<std::string>& notes = board.picture.notes;
    const bool in_heading = notes.size() == 1 && canvas.measure(title) + canvas.measure(notes[0]) + 2 <= canvas.width();
    draw_heading(canvas.take_top(1), title, strong(colours::ink), in_heading ? notes[0] : "");
    Canvas below = canvas.take_bottom(in_heading ? 0 : std::min(static_cast<int>(notes.size()), canvas.height() / 4));
    for (const std::string& note : notes) below.take_top(1).write(note);
    draw_legend(canvas, board, board.player_of(seat_), cells, true);
    draw_board(canvas, board, layout.viewports.emplace_back(fit(canvas, board, cells)));
}

void GridView::draw_near(Canvas canvas, const Snapshot& snapshot, Layout& layout) const {
    Board board = board_of(snapshot);
    const worlds::Piece* const piece = board.followed;
    if (piece != nullptr) board.sight = illustrator_->field_of_view(*snapshot.world, *piece);
    board.only_sight = mode_ == Mode::sight && board.sight;
    const Point at =
        piece != nullptr ? Point{piece->x, piece->y} : Point{board.picture.width / 2, board.picture.height / 2};
    const Point centre{at.x + pan_.x, at.y + pan_.y};
    const int radius = board.only_sight ? board.sight->radius : 0;
    const Point seen{2 * radius + 1, 2 * radius + 1};
    Canvas heading = canvas.take_top(1);
    if (mode_ != Mode::amounts) draw_legend(canvas, board, board.player_of(seat_), seen, board.only_sight);
    const Viewport& viewport = layout.viewports.emplace_back(
        board.only_sight ? fit(canvas, board, seen, {at.x - radius, at.y - radius})
                         : close_up(canvas, board, centre, mode_ == Mode::amounts ? 4 : 2));
    draw_board(canvas, board, viewport);
    heading.write(board.only_sight ? "Seen by " : "Around ", strong(colours::ink));
    draw_heading(heading, piece != nullptr ? name_of(*piece, snapshot) : "the middle",
                 strong(player_colour(board.player_of(seat_))),
                 fmt::format("{},{}", viewport.wrapped(centre).x, viewport.wrapped(centre).y));
}

std::string GridView::describe_cell(const Coordinates& cell, const Snapshot& snapshot) const {
    const auto& [picture, style] = drawn(snapshot);
    std::vector<std::string> parts;
    // A picture's size may change from turn to turn.
    if (picture.cell && Area{0, 0, picture.width, picture.height}.holds({cell[0], cell[1]})) {
        const std::int32_t value = picture.cell(cell[0], cell[1]);
        if (!style.amount.empty()) {
            parts.push_back(fmt::format("{} {}", value, style.amount));
        } else if (const Look& look = style.cells[value]; look.sign != 0 || !look.name.empty()) {
            parts.push_back((look.sign != 0 ? fmt::format("'{}' ", support::encode_utf8({&look.sign, 1})) : "") +
                            look.name);
            if (look.player != worlds::no_player)
                parts.back() += fmt::format(" ({})", snapshot.players[look.player].name);
        }
    }
    for (const worlds::Piece& piece : picture.pieces) {
        if (piece.x != cell[0] || piece.y != cell[1]) continue;
        parts.push_back(seat_name(piece.seat, snapshot) + wording_.separator + piece.name);
        for (const std::string& number : numbers_of(piece, style.pieces[piece.look])) parts.back() += ", " + number;
    }
    if (parts.empty()) parts.emplace_back("empty");
    return fmt::format("{},{}  {}", cell[0], cell[1], fmt::join(parts, "; "));
}

std::optional<Piece> GridView::followed_piece(const Snapshot& snapshot) const {
    const worlds::Piece* const piece = subject(snapshot);
    if (piece == nullptr) return std::nullopt;
    const Snapshot::Seat& seat = snapshot.seats[seat_];
    return Piece{.name = name_of(*piece, snapshot),
                 .summary =
                     fmt::to_string(fmt::join(numbers_of(*piece, drawn(snapshot).style.pieces[piece->look]), "  ")),
                 .status = piece->texts.empty() ? "" : piece->texts.front(),
                 .turn = seat.turn,
                 .sent = seat.sent,
                 .answered = seat.answered};
}

int GridView::roster_rows(const Snapshot& snapshot) const {
    const auto players = static_cast<int>(drawn(snapshot).picture.figures.size());
    return players == 0 ? 0 : 1 + players;
}

void GridView::draw_roster(Canvas canvas, const Snapshot& snapshot, Layout& layout) const {
    const auto& [picture, style] = drawn(snapshot);
    draw_heading(canvas.take_top(1), wording_.roster, strong(colours::ink),
                 fmt::to_string(fmt::join(style.figures, " ")));
    for (PlayerId id = 0; id < std::ssize(picture.figures); ++id) {
        Canvas line = canvas.take_top(1);
        layout.targets.push_back({line.area(), snapshot.first_seat_of(id)});
        for (auto figure = std::ssize(style.figures) - 1; figure >= 0; --figure) {
            const int columns = line.measure(style.figures[figure]);
            line.take_right(figure == 0 ? std::min(columns, 5) + 1 : columns + 1)
                .write_right(short_number(picture.figures[id][figure], std::min(columns, 5)));
        }
        line.write(std::string{player_letter(id), ' '}, strong(player_colour(id)));
        draw_name(line, picture.own_names.empty() ? snapshot.players[id].name : picture.own_names[id],
                  {player_shade(id)});
    }
}

} // namespace tui::grid
