#include "support/text.hpp"
#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui {
namespace {

/// Takes up to `rows` from the top of the canvas; none if there is no text.
void write_field(Canvas& canvas, std::string_view label, std::string text, int rows, Style style) {
    std::ranges::replace(text, '\n', ' ');
    Canvas field = canvas.part(0, 0, canvas.width(), rows);
    const int room = field.height();
    Canvas margin = field.take_left(pane_label_columns);
    field.write_wrapped(text, style);
    if (field.height() < room) margin.write(label, {colours::faint});
    canvas.take_top(room - field.height());
}

void write_request(Canvas canvas, const std::string& text, bool may_join) {
    if (text.empty() || (may_join && std::ranges::count(text, '\n') > canvas.height()))
        return write_field(canvas, "sent", text, canvas.height(), {colours::faint});
    canvas.take_left(pane_label_columns).write("sent", {colours::faint});
    draw_message(canvas, text, {colours::faint});
}

std::string answer_of(SeatId id, const Snapshot& snapshot) {
    if (snapshot.wait && std::ranges::count(snapshot.wait->seats, id) > 0) return "(nothing yet)";
    const Snapshot::Seat& seat = snapshot.seats[id];
    switch (seat.attendance) {
    case worlds::Attendance::late: return "(late)";
    case worlds::Attendance::busy: return "(still late)";
    case worlds::Attendance::gone: return "(gone)";
    default: return seat.answered.empty() ? "(nothing)" : seat.answered;
    }
}

/// With the turn of the exchange that the pane shows, and the seat's time if that is its latest and there is room.
void draw_pane_heading(Canvas line, std::string_view name, Turn turn, const Snapshot::Seat& seat) {
    std::string note = fmt::format("turn {}", turn);
    if (const std::string timed = seat.answer_ms && seat.turn == turn ? note + ", " + time_text(*seat.answer_ms) : note;
        line.measure(name) + line.measure(timed) + 2 <= line.width())
        note = timed;
    draw_heading(line, name, strong(player_colour(seat.player)), turn == 0 ? "" : note);
}

void draw_piece(Canvas canvas, const Piece& piece, SeatId id, const Snapshot& snapshot, bool with_log) {
    const Snapshot::Seat& seat = snapshot.seats[id];
    draw_pane_heading(canvas.take_top(1), piece.name, piece.turn, seat);
    canvas.take_top(1).write(piece.summary, strong());
    const int share = std::max(1, canvas.height() / (with_log ? 5 : 4));
    write_field(canvas, "is", piece.status, std::max(share, canvas.height() / 2), {player_colour(seat.player)});
    const bool missing = piece.answered.empty() && (snapshot.wait || seat.attendance != worlds::Attendance::answered) &&
                         seat.answered.empty();
    for (const auto& [label, text] : piece.in_words) write_field(canvas, label, text, std::max(share, 2), {});
    if (piece.in_words.empty()) {
        Canvas sent = canvas.take_top(std::min(share + 1, 4));
        write_request(sent, piece.sent, false);
    }
    if (piece.in_words.empty() || missing) {
        Canvas says = canvas.take_top(std::min(share, 4));
        write_field(says, "says", missing ? answer_of(id, snapshot) : piece.answered, says.height(), strong());
    }
    write_field(canvas, "err", seat.refused, std::min(share, 2), {colours::warning});
    write_field(canvas, "has", piece.memory, (share + 1) / 2, {});
    Canvas notes = canvas.part(0, 0, canvas.width(), canvas.height() - (with_log ? share : 0));
    const int room = notes.height();
    std::string_view label = "note";
    for (const std::string_view line : support::split(piece.log, '\n'))
        write_field(notes, std::exchange(label, ""), std::string(line), notes.height(), {});
    canvas.take_top(room - notes.height());
    if (with_log) draw_log(canvas, seat, 0, "log");
}

} // namespace

void draw_seat(Canvas canvas, const Snapshot& snapshot, const View& view, bool with_log) {
    const Snapshot::Seat& seat = snapshot.seats[view.followed()];
    with_log &= !seat.log.empty();
    if (const auto piece = view.followed_piece(snapshot))
        return draw_piece(canvas, *piece, view.followed(), snapshot, with_log);
    draw_pane_heading(canvas.take_top(1), view.seat_name(view.followed(), snapshot), seat.turn, seat);
    write_field(canvas, "is", view.seat_status(snapshot), canvas.height() / 3, {player_colour(seat.player)});
    // The request comes last where it can, so that the other fields keep their rows from turn to turn.
    const int rows = canvas.height();
    write_field(canvas, "says", answer_of(view.followed(), snapshot), std::max(1, rows / 4), strong());
    write_field(canvas, "err", seat.refused, rows < 6 && with_log ? 1 : 2, {colours::warning});
    Canvas sent = with_log ? canvas.take_top(std::clamp(rows / 3, 1, 8)) : canvas;
    write_request(sent, seat.sent, view.joins_lines());
    if (with_log) draw_log(canvas, seat, 0, "log");
}

} // namespace tui
