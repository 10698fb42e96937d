// How the home screen is laid out.

#include "tui/home/home_page.hpp"

#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <algorithm>

namespace tui::home {
namespace {

constexpr HelpLine home_help[]{
    {"↑ ↓  j k", "move in a list; also home, end, page up and page down"},
    {"tab  1 to 5", "go to another list"},
    {"→ ←  l h", "go to the actions, and back"},
    {"enter", "run the marked action; its letter runs any action"},
    {"f", "add flags to the marked action, such as --seed 7"},
    {},
    {"space", "pick a bot as a rival, or put it back"},
    {"n", "make a new bot"},
    {"/", "find by name in this list"},
    {"esc", "forget what you searched for, and then the picks"},
    {"mouse", "a click selects, and a second click runs an action"},
    {"q", "quit"},
    {},
    {"A B", "who would play, in the colours of the match", strong({45, Hue::cyan})},
    {"", "An action runs the command beside it, and nothing else."},
};

} // namespace

void HomePage::draw(Canvas canvas) {
    constexpr int least_rows_for_runs = 30;
    constexpr std::size_t max_runs_shown = 6;
    targets_.clear();
    draw_title(canvas.take_top(1));
    draw_keys_line(canvas.take_bottom(1));
    const Canvas body = canvas;
    draw_lists(canvas.take_left(std::clamp(canvas.width() / 3, std::min(26, canvas.width() / 2), 52)), lists_,
               menu_.players, !in_actions_, targets_);

    std::vector<Action> actions;
    for (int action = 0; action < std::ssize(menu_.actions); ++action) actions.push_back(completed(action));
    draw_actions(canvas, actions, action_, in_actions_, targets_);
    if (!runs_.empty() && body.height() >= least_rows_for_runs)
        draw_runs(canvas.take_bottom(static_cast<int>(std::min(runs_.size(), max_runs_shown)) + 2), runs_);
    const Item* const item = lists_.choice().item;
    const bool is_named = item != nullptr && item->origin != Item::Origin::blank;
    draw_details(canvas, is_named ? std::string_view(item->label) : "Getting started",
                 std::span(details_.lines).first(details_.subject == controls_.answer ? details_.lines.size() : 0));
    if (helping_) draw_help(body, home_help);
}

void HomePage::draw_title(Canvas line) const {
    line.fill(' ', {.bg = colours::raised});
    line.write(" arena ", solid(colours::ink)).write("  ");
    line.write_right("  " + lists_.catalog().remark + ' ', {colours::warning});
    draw_path(line, folder_, strong());
}

void HomePage::draw_keys_line(Canvas line) const {
    line.fill(' ', {.bg = colours::raised});
    if (prompt_.is_open())
        return prompt_.draw(line, question_ == Question::filter ? "  enter keeps, esc forgets "
                                                                : "  enter runs, esc cancels ");
    std::vector<HelpLine> hints;
    if (!menu_.actions.empty()) hints.push_back({"enter", menu_.actions[action_].label});
    if (in_actions_) hints.insert(hints.end(), {{"↑↓", "choose"}, {"←", "back"}});
    if (!in_actions_) hints.push_back({"tab", "next list"});
    if (!in_actions_ && !menu_.players.empty() && lists_.section() == Section::bots)
        hints.push_back({"space", "pick rival"});
    if (!menu_.actions.empty()) hints.push_back({"f", "flags"});
    if (lists_.can_make_bot()) hints.push_back({"n", "new bot"});
    hints.push_back({"/", "find"});
    draw_hints(line, hints);
}

} // namespace tui::home
