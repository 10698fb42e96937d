#include "tui/widgets/timeline.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tui {
namespace {

constexpr Turn short_jump = 10;
constexpr Turn long_jumps_in_a_match = 10;

} // namespace

Timeline Timeline::of_live_match() {
    Timeline timeline(0, false);
    timeline.live_ = timeline.grows_ = true;
    return timeline;
}

void Timeline::extend(Turn last_turn, bool over, Outline outline) {
    last_turn_ = last_turn;
    grows_ = !over;
    outline_ = std::move(outline);
}

void Timeline::reach(Turn turn, std::int64_t seeks, Controls& controls) {
    if (seeks != controls.seeks) return;
    turn_ = turn;
    if (at_end() && !grows_ && controls.keyboard) controls.paused = true;
}

bool Timeline::press(Key key, Controls& controls) {
    if (prompt_.is_open()) {
        const bool digit = key >= '0' && key <= '9';
        if (!digit && key >= ' ' && key != keys::backspace) return true;
        const std::optional<std::string> typed = prompt_.press(key);
        if (!typed || typed->empty()) return true;
        controls.paused = true;
        seek(support::parse_number<Turn>(*typed).value_or(last_turn_), controls);
        return true;
    }
    const Turn long_jump = std::max(2 * short_jump, last_turn_ / long_jumps_in_a_match);
    switch (key) {
    case ',': step(-1, controls); break;
    case '.':
        if (grows_ && at_end()) return false; // That turn is still to be played.
        step(controls.paused ? 1 : 0, controls);
        break;
    case 'e':
    case 'E':
    case 'f':
    case 'F': seek_highlight(key == 'e' || key == 'f', key == 'f' || key == 'F', controls); break;
    case '[': seek(turn_ - short_jump, controls); break;
    case ']': seek(turn_ + short_jump, controls); break;
    case '{':
    case keys::page_up: seek(turn_ - long_jump, controls); break;
    case '}':
    case keys::page_down: seek(turn_ + long_jump, controls); break;
    case '<':
    case keys::home: seek(0, controls); break;
    case '>':
    case keys::end: seek(last_turn_, controls); break;
    case 'g': prompt_.open("Go to turn:"); break;
    case ' ':
        if (at_end() && !grows_) seek(0, controls);
        return false;
    default: return false;
    }
    return true;
}

void Timeline::seek(Turn turn, Controls& controls) {
    controls.sought = turn_ = std::clamp<Turn>(turn, 0, last_turn_);
    // A live match may be ahead of its pictures.
    if (grows_ && turn >= last_turn_) controls.sought = INT64_MAX;
    ++controls.seeks;
}

void Timeline::step(Turn turns, Controls& controls) {
    seek(turn_ + turns, controls);
    controls.paused = true;
}

void Timeline::seek_highlight(bool forwards, bool major, Controls& controls) {
    std::optional<Turn> found;
    for (const Outline::Highlight& highlight : outline_.highlights)
        if ((highlight.major || !major) && (forwards ? highlight.turn > turn_ && !found : highlight.turn < turn_))
            found = highlight.turn;
    if (found) step(*found - turn_, controls);
}

int Timeline::column_of(Turn turn, int width) const {
    return static_cast<int>((width - 1) * turn / std::max<Turn>(last_turn_, 1));
}

void Timeline::draw(Canvas canvas, Layout& layout) const {
    Canvas line = canvas.take_bottom(1);
    if (prompt_.is_open()) return prompt_.draw(line);
    line.write(" 0 ", {colours::faint});
    if (grows_) line.write_right("live ", at_end() ? strong(colours::good) : Style{colours::faint});
    if (cut_off_) line.write_right("cut off ", strong(colours::warning));
    line.write_right(fmt::format(" {} ", last_turn_), {colours::faint});
    const int head = at_end() && grows_ ? line.width() - 1 : column_of(turn_, line.width());
    line.fill(U'─', {colours::rule});
    line.part(0, 0, head, 1).fill(U'━', {colours::faint});
    for (int x = 0; x < line.width(); ++x) {
        const Turn turn = (last_turn_ * x + line.width() - 2) / std::max(line.width() - 1, 1);
        layout.targets.push_back({.area = line.part(x, 0, 1, 1).area(), .turn = turn});
    }
    const bool on_bar = canvas.height() == 0;
    draw_highlights(on_bar ? line : canvas.part(line.area().x - canvas.area().x, 0, line.width(), 1), on_bar, layout);
    line.put(head, 0, U'█', strong());
}

void Timeline::draw_highlights(Canvas bar, bool on_bar, Layout& layout) const {
    constexpr std::u32string_view heights = U"▂▃▄▅▆▇";
    struct Column {
        const Outline::Highlight* chief = nullptr;
        std::size_t count = 0;
    };
    if (bar.width() == 0) return;
    std::vector<Column> columns(bar.width());
    std::size_t most = heights.size();
    for (const Outline::Highlight& highlight : outline_.highlights) {
        Column& column = columns[column_of(highlight.turn, bar.width())];
        if (column.chief == nullptr || (highlight.major && !column.chief->major)) column.chief = &highlight;
        most = std::max(most, ++column.count);
    }
    for (int x = 0; x < bar.width(); ++x) {
        const auto [chief, count] = columns[x];
        if (chief == nullptr) continue;
        const Colour colour = chief->player < 0      ? colours::ink
                              : chief->turn <= turn_ ? player_colour(chief->player)
                                                     : player_shade(chief->player);
        const bool bars = !on_bar && bar.abilities().unicode;
        const char32_t sign = chief->major ? U'◆' : bars ? heights[(count - 1) * heights.size() / most] : U'●';
        bar.put(x, 0, sign, {chief->major ? colours::danger : colour});
        layout.targets.push_back({bar.part(x, 0, 1, 1).area(), chief->seat, chief->turn});
    }
}

std::vector<HelpLine> Timeline::help() {
    return {{"space  , .", "pause or play; a turn back, a turn on"},
            {"[ ]  { }", "jump 10 turns; a tenth of the match"},
            {"< >  g", "the start, the end; go to a turn"},
            {"e E", "the next event, the previous one"},
            {"f F", "the same for the major ones, ◆ on the timeline"},
            {"+  -  0", "faster; slower; flat out"},
            {"wheel", "a turn back or on"},
            {"click", "on the timeline, a chart or an event: go there"}};
}

} // namespace tui
