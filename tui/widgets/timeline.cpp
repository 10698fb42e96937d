#include "tui/widgets/timeline.hpp"

#include "support/text.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui {
namespace {

constexpr Turn short_jump = 10;
constexpr Turn long_jumps_in_a_match = 10;

} // namespace

void Timeline::reach(Turn turn, std::int64_t seeks, Controls& controls) {
    if (seeks != controls.seeks) return;
    turn_ = turn;
    if (at_end() && controls.keyboard) controls.paused = true;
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
    case ',':
        seek(turn_ - 1, controls);
        controls.paused = true;
        break;
    case '.':
        seek(turn_ + (controls.paused ? 1 : 0), controls);
        controls.paused = true;
        break;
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
        if (at_end()) seek(0, controls);
        return false;
    default: return false;
    }
    return true;
}

void Timeline::seek(Turn turn, Controls& controls) {
    controls.sought = turn_ = std::clamp<Turn>(turn, 0, last_turn_);
    ++controls.seeks;
}

void Timeline::draw(Canvas line) const {
    if (prompt_.is_open()) return prompt_.draw(line);
    line.write(" 0 ", {colours::faint});
    if (cut_off_) line.write_right("cut off ", strong(colours::warning));
    line.write_right(fmt::format(" {} ", last_turn_), {colours::faint});
    const auto head = static_cast<int>((line.width() - 1) * turn_ / std::max<Turn>(last_turn_, 1));
    line.fill(U'─', {colours::rule});
    line.take_left(head).fill(U'━', {colours::good});
    line.put(0, 0, U'█', strong());
}

std::vector<HelpLine> Timeline::help() {
    return {{"space  , .", "pause or play; a turn back, a turn on"},
            {"[ ]  { }", "jump 10 turns; a tenth of the match"},
            {"< >  g", "the start, the end; go to a turn"},
            {"+ - 0  x", "faster, slower, flat out; enlarge the bot's pane"}};
}

} // namespace tui
