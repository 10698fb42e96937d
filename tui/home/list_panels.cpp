#include "tui/home/panels.hpp"

#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace tui::home {
namespace {

constexpr BySection<std::string_view> section_titles{{"Games", "Bots", "Replays", "Results", "Leagues"}};
constexpr int frame_rows = 2;

/// Every list gets a row, then the present one what it needs, then the others in turn.
BySection<int> heights_of(const Lists& lists, int room) {
    constexpr int least_for_present = 8;
    BySection<int> heights{};
    if (room < section_count * (frame_rows + 1)) {
        heights[lists.section()] = room;
        return heights;
    }
    heights.fill(frame_rows + 1);
    room -= std::accumulate(heights.begin(), heights.end(), 0);
    const auto grow = [&](Section section, int up_to) {
        const int rows = std::min(static_cast<int>(lists.rows(section).size()), up_to);
        const int more = std::clamp(rows + frame_rows - heights[section], 0, room);
        heights[section] += more;
        room -= more;
    };
    grow(Section::games, 3);
    grow(lists.section(), std::max(room * 2 / 3, least_for_present));
    for (int rows = 2; room > 0 && rows < 1000; ++rows)
        for (int section = 0; section < section_count; ++section) grow(static_cast<Section>(section), rows);
    for (int turn = 0; room > 0; ++turn, --room) ++heights[static_cast<Section>(1 + turn % (section_count - 1))];
    return heights;
}

void draw_item(Canvas line, const Item& item, bool is_selected) {
    // The name matters more than the note.
    if (line.measure(item.label) + line.measure(item.note) < line.width())
        line.write_right(item.note, {colours::faint});
    const Colour colour = item.origin == Item::Origin::blank ? colours::good : colours::ink;
    draw_path(line, item.label,
              is_selected ? strong(colour == colours::ink ? colours::bright : colour) : Style{colour});
}

/// A picked bot's letter is solid.
void draw_seat_letter(Canvas line, const Item& bot, std::span<const std::string> players, const Choice& choice) {
    const auto seat = std::ranges::find(players, bot.argument);
    const bool is_picked = std::ranges::count(choice.picked, bot.argument) > 0;
    const auto player = static_cast<int>(seat - players.begin());
    if (seat != players.end())
        line.put(0, 0, player_letter(player), is_picked ? solid(player_colour(player)) : Style{player_colour(player)});
    else if (is_picked)
        line.put(0, 0, U'●', strong());
}

} // namespace

void draw_lists(Canvas canvas, const Lists& lists, std::span<const std::string> players, bool has_keys,
                std::vector<Target>& targets) {
    const BySection<int> heights = heights_of(lists, canvas.height());
    const Choice choice = lists.choice();
    for (int number = 0; number < section_count; ++number) {
        const auto section = static_cast<Section>(number);
        if (heights[section] == 0) continue;
        const std::vector<const Item*>& rows = lists.rows(section);
        const auto count = static_cast<int>(rows.size());
        const int cursor = lists.cursor(section);
        const bool is_present = section == lists.section();
        std::string title = fmt::format("{} {}", number + 1, section_titles[section]);
        if (!lists.filter(section).empty()) title += " /" + lists.filter(section);

        const Canvas frame = canvas.take_top(heights[section]);
        const bool scrolls = count > frame.height() - frame_rows;
        Canvas inside =
            draw_panel(frame, title, scrolls ? fmt::format("{} of {}", cursor + 1, count) : "", is_present && has_keys);
        targets.push_back({frame.area(), section});
        if (rows.empty()) inside.take_top(1).write("  none", {colours::faint});
        for (int row = scroll_to(cursor, inside.height(), count); row < count && inside.height() > 0; ++row) {
            Canvas line = inside.take_top(1);
            targets.push_back({line.area(), section, row});
            const bool is_selected = row == cursor && (is_present || section == Section::games);
            if (is_selected && is_present) line.fill(' ', {.bg = colours::raised});
            line.take_left(2).write(!is_selected ? "" : is_present ? "▶" : "●", {colours::good});
            if (section == Section::bots) draw_seat_letter(line.take_left(2), *rows[row], players, choice);
            draw_item(line, *rows[row], is_selected);
        }
    }
}

} // namespace tui::home
