#include "tui/widgets/panels.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui {
namespace {

constexpr int label_columns = 5;

Weight weight_of(const Snapshot::Event& event, const View& view) {
    if (event.kind == worlds::fault_kind) return Weight::major;
    return event.kind == worlds::refusal_kind ? Weight::minor : view.weight(event.kind);
}

/// Names, such as "hunter", "hunter#2" and "hunter/scout", take their players' colours.
void write_with_names(Canvas line, std::string_view text, Style style, const Snapshot& snapshot) {
    for (const std::string_view word : support::split(text, ' ')) {
        auto player = std::ranges::find(snapshot.players, word.substr(0, word.rfind('#')), &Snapshot::Player::name);
        if (player == snapshot.players.end())
            player = std::ranges::find(snapshot.players, word.substr(0, word.find('/')), &Snapshot::Player::name);
        Style shown = style;
        if (player != snapshot.players.end())
            shown.fg = player_colour(static_cast<int>(player - snapshot.players.begin()));
        if (line.write(word, shown).write(" ").width() == 0) return;
    }
}

/// Takes up to `rows` from the top of the canvas; none if there is no text.
void write_field(Canvas& canvas, std::string_view label, std::string text, int rows, Style style) {
    std::ranges::replace(text, '\n', ' ');
    Canvas field = canvas.part(0, 0, canvas.width(), rows);
    const int room = field.height();
    Canvas margin = field.take_left(label_columns);
    field.write_wrapped(text, style);
    if (field.height() < room) margin.write(label, {colours::faint});
    canvas.take_top(room - field.height());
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

void draw_stderr(Canvas canvas, std::string_view tail) {
    const std::vector<std::string_view> lines = support::split(tail, '\n');
    const std::size_t shown = std::min<std::size_t>(lines.size(), canvas.height());
    if (shown > 0) canvas.take_left(label_columns).write("log", {colours::faint});
    for (std::string_view line : std::span(lines).last(shown)) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        canvas.take_top(1).write_wrapped(line);
    }
}

void draw_piece(Canvas canvas, const Piece& piece, SeatId id, const Snapshot& snapshot) {
    const Snapshot::Seat& seat = snapshot.seats[id];
    draw_heading(canvas.take_top(1), piece.name, strong(player_colour(seat.player)),
                 piece.turn == 0 ? "" : fmt::format("turn {}", piece.turn));
    canvas.take_top(1).write(piece.summary, strong());
    const int share = std::max(1, canvas.height() / 5);
    write_field(canvas, "is", piece.status, std::max(share, canvas.height() / 2), {player_colour(seat.player)});
    Canvas sent = canvas.take_top(std::min(share + 1, 4));
    write_field(sent, "sent", piece.sent, sent.height(), {colours::faint});
    const bool missing = piece.answered.empty() && (snapshot.wait || seat.attendance != worlds::Attendance::answered);
    Canvas says = canvas.take_top(std::min(share, 4));
    write_field(says, "says", missing && seat.answered.empty() ? answer_of(id, snapshot) : piece.answered,
                says.height(), strong());
    write_field(canvas, "err", seat.refused, std::min(share, 2), {colours::warning});
    write_field(canvas, "has", piece.memory, (share + 1) / 2, {});
    Canvas notes = canvas.part(0, 0, canvas.width(), canvas.height() - (seat.stderr_tail.empty() ? 0 : share));
    const int room = notes.height();
    std::string_view label = "note";
    for (const std::string_view line : support::split(piece.log, '\n'))
        write_field(notes, std::exchange(label, ""), std::string(line), notes.height(), {});
    canvas.take_top(room - notes.height());
    draw_stderr(canvas, seat.stderr_tail);
}

} // namespace

void draw_events(Canvas canvas, const Snapshot& snapshot, const View& view) {
    draw_heading(canvas.take_top(1), "Events");
    const int turn_columns = static_cast<int>(fmt::formatted_size("{}", snapshot.turn() + 1));
    for (auto event = snapshot.events.rbegin(); event != snapshot.events.rend() && canvas.height() > 0; ++event) {
        const Weight weight = weight_of(*event, view);
        if (weight == Weight::unlisted || (weight == Weight::minor && event->seat != view.followed())) continue;
        const Style style = weight == Weight::major ? strong(colours::danger)
                                                    : Style{weight == Weight::minor ? colours::faint : colours::ink};
        Canvas line = canvas.take_top(1);
        line.write(fmt::format("{:>{}} ", event->turn, std::max(3, turn_columns)),
                   event->turn == snapshot.turn() ? strong() : Style{colours::faint});
        const bool unnamed = event->kind == worlds::refusal_kind;
        write_with_names(line, unnamed ? view.seat_name(event->seat, snapshot) + " " + event->text : event->text, style,
                         snapshot);
    }
}

void draw_seat(Canvas canvas, const Snapshot& snapshot, const View& view) {
    if (const auto piece = view.followed_piece(snapshot)) return draw_piece(canvas, *piece, view.followed(), snapshot);
    const Snapshot::Seat& seat = snapshot.seats[view.followed()];
    draw_heading(canvas.take_top(1), view.seat_name(view.followed(), snapshot), strong(player_colour(seat.player)),
                 fmt::format("turn {}", seat.turn));
    write_field(canvas, "is", view.seat_status(snapshot), canvas.height() / 3, {player_colour(seat.player)});
    // Each field keeps its rows from turn to turn, so that the eye can rest on one.
    const int rows = canvas.height();
    Canvas sent = canvas.take_top(seat.stderr_tail.empty() ? std::min(rows - 3, 8) : std::clamp(rows / 3, 1, 8));
    write_field(sent, "sent", seat.sent, sent.height(), {colours::faint});
    write_field(canvas, "says", answer_of(view.followed(), snapshot), std::max(1, rows / 6), strong());
    write_field(canvas, "err", seat.refused, rows < 6 && !seat.stderr_tail.empty() ? 1 : 2, {colours::warning});
    draw_stderr(canvas, seat.stderr_tail);
}

void draw_turn(Canvas& line, std::string_view title, Turn turn, std::optional<Turn> limit) {
    line.fill(' ', {.bg = colours::raised});
    line.write(fmt::format(" {} ", title), solid(colours::ink));
    line.write(fmt::format("  turn {}", turn), strong());
    if (limit) line.write(fmt::format("/{}", *limit), {colours::faint});
}

void draw_hints(Canvas line, const std::vector<HelpLine>& hints) {
    line.write_right(" quit ", {colours::faint}).write_right("q", strong());
    line.write_right(" help  ", {colours::faint}).write_right("?", strong());
    line.write(" ");
    for (const HelpLine& hint : hints) {
        const std::string meaning = fmt::format(" {}  ", hint.meaning);
        if (line.measure(hint.sign) + line.measure(meaning) > line.width()) break;
        line.write(hint.sign, hint.style).write(meaning, {colours::faint});
    }
}

void draw_help(Canvas canvas, std::span<const HelpLine> lines) {
    int sign_columns = 0;
    int meaning_columns = 0;
    for (const HelpLine& line : lines) {
        sign_columns = std::max(sign_columns, canvas.measure(line.sign) + 2);
        meaning_columns = std::max(meaning_columns, canvas.measure(line.meaning));
    }
    const int width = sign_columns + meaning_columns + 4;
    const int height = static_cast<int>(lines.size()) + 2;
    // Slivers of the panels round the box would only be clutter.
    if (canvas.width() < 2 * width) canvas.fill(' ', {.bg = colours::paper});
    const Canvas box = canvas.part((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
    Canvas inside = draw_box(box, colours::faint);
    box.write_centred(" Help ", strong());
    inside.take_left(1);
    for (const HelpLine& line : lines) {
        Canvas row = inside.take_top(1);
        row.take_left(sign_columns).write(line.sign, line.style);
        row.write(line.meaning);
    }
}

} // namespace tui
