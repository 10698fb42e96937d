#include "tui/widgets/panels.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace tui {
namespace {

/// Names take their players' colours.
void write_event(Canvas line, const worlds::Event& event, const Snapshot& snapshot, const View& view) {
    const Style style = event.weight == Weight::major
                            ? strong(colours::danger)
                            : Style{event.weight == Weight::minor ? colours::faint : colours::ink};
    const auto write_name = [&](const worlds::Party& party) {
        if (party.seat == worlds::no_seat) return;
        line.write((party.piece ? party.label() : view.seat_name(party.seat, snapshot)) + ' ',
                   {.fg = player_colour(snapshot.seats[party.seat].player), .bold = style.bold});
    };
    write_name(event.subject);
    line.write(event.deed + ' ', style);
    write_name(event.object);
    line.write(event.rest, style);
}

} // namespace

void draw_events(Canvas canvas, const Snapshot& snapshot, const View& view, Layout& layout) {
    draw_heading(canvas.take_top(1), "Events");
    const int turn_columns = static_cast<int>(fmt::formatted_size("{}", snapshot.turn() + 1));
    const auto notable = std::ranges::count_if(
        snapshot.events, [&](const Snapshot::Event& event) { return event.weight >= Weight::normal; });
    // The followed bot's small deeds must not push the others out.
    auto minor_rows = std::max<std::ptrdiff_t>((canvas.height() + 2) / 3, canvas.height() - notable);
    for (const Snapshot::Event& event : std::views::reverse(snapshot.events)) {
        if (canvas.height() == 0) break;
        if (event.weight == Weight::unlisted ||
            (event.weight == Weight::minor && (event.seat != view.followed() || minor_rows-- <= 0)))
            continue;
        Canvas line = canvas.take_top(1);
        layout.targets.push_back({line.area(), event.about().seat, event.turn});
        line.write(fmt::format("{:>{}} ", event.turn, std::max(3, turn_columns)),
                   event.turn == snapshot.turn() ? strong() : Style{colours::faint});
        write_event(line, event, snapshot, view);
    }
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
    draw_keys(line, hints);
}

void draw_keys(Canvas line, const std::vector<HelpLine>& hints) {
    line.write(" ");
    for (const HelpLine& hint : hints) {
        const std::string meaning = fmt::format(" {}  ", hint.meaning);
        if (line.measure(hint.sign) + line.measure(meaning) > line.width()) break;
        line.write(hint.sign, hint.style).write(meaning, {colours::faint});
    }
}

void draw_help(Canvas canvas, std::span<const HelpLine> lines, std::string_view title) {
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
    box.write_centred(fmt::format(" {} ", title), strong());
    inside.take_left(1);
    for (const HelpLine& line : lines) {
        Canvas row = inside.take_top(1);
        row.take_left(sign_columns).write(line.sign, line.style);
        row.write(line.meaning);
    }
}

} // namespace tui
