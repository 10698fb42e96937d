#include "tui/home/home_page.hpp"

#include "support/paths.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <utility>

namespace tui::home {
namespace {

constexpr int page_rows = 10;
constexpr int all_rows = 1 << 30;

Section section_after(Section section, int steps) {
    return static_cast<Section>((static_cast<int>(section) + steps) % section_count);
}

} // namespace

HomePage::HomePage(std::string folder, std::shared_ptr<const Catalog> catalog, MenuOf menu_of)
    : folder_(std::move(folder)), menu_of_(std::move(menu_of)), lists_(std::move(catalog)) {
    settle();
}

void HomePage::show(std::shared_ptr<const Catalog> catalog, Details details) {
    if (controls_.quit) return;
    details_ = std::move(details);
    if (catalog.get() != &lists_.catalog()) lists_.show(std::move(catalog));
    if (!made_.empty() && lists_.go_to_path(made_)) made_.clear();
    settle();
}

void HomePage::resume(int exit_status) {
    const Action action = *std::exchange(chosen_, std::nullopt);
    runs_.push_back({command_text(action.command), exit_status});
    if (exit_status != 0) made_.clear();
    controls_.quit = false;
}

void HomePage::press(Key key) {
    if (controls_.quit) return;
    made_.clear();
    if (prompt_.is_open())
        answer(key);
    else if (!std::exchange(helping_, false))
        press_own(key);
    settle();
}

void HomePage::press_own(Key key) {
    const Section section = lists_.section();
    switch (key) {
    case 'q':
    case 'Q': controls_.quit = true; break;
    case '?': helping_ = true; break;
    case 'k':
    case keys::up: return move_by(-1);
    case 'j':
    case keys::down: return move_by(+1);
    case keys::page_up: return move_by(-page_rows);
    case keys::page_down: return move_by(+page_rows);
    case keys::home: return move_by(-all_rows);
    case keys::end: return move_by(+all_rows);
    case 'h':
    case keys::left: return enter(section);
    case 'l':
    case keys::right: in_actions_ = true; break;
    case keys::tab: return enter(section_after(section, 1));
    case keys::back_tab: return enter(section_after(section, section_count - 1));
    case ' ': lists_.toggle_pick(); break;
    case '/': return ask(Question::filter, "Find:", lists_.filter(section));
    case 'f': return menu_.actions.empty() ? void() : ask(Question::flags, "More flags:", flags_[flags_key(action_)]);
    case 'n':
        if (!lists_.can_make_bot()) break;
        enter(Section::bots);
        lists_.set_filter({});
        lists_.move_to(0);
        break;
    case keys::escape:
        if (!in_actions_ && lists_.filter(section).empty()) lists_.clear_picks();
        if (!in_actions_) lists_.set_filter({});
        return enter(section);
    case keys::enter: return start(action_);
    default:
        if (key >= '1' && key < '1' + section_count) return enter(static_cast<Section>(key - '1'));
        start(static_cast<int>(std::ranges::find(menu_.actions, key, &Action::key) - menu_.actions.begin()));
    }
}

void HomePage::ask(Question question, std::string_view words, std::string text) {
    question_ = question;
    prompt_.open(words, std::move(text));
}

void HomePage::answer(Key key) {
    if (question_ == Question::filter && (key == keys::up || key == keys::down))
        return lists_.move_to(lists_.cursor(lists_.section()) + (key == keys::up ? -1 : 1));
    if (question_ != Question::filter && key == keys::enter) {
        if (question_ == Question::name && prompt_.text().empty()) return;
        const Action action = completed(action_);
        prompt_.press(key);
        if (question_ == Question::name) return finish(action);
        flags_[flags_key(action_)] = prompt_.text();
        return start(action_);
    }
    prompt_.press(key);
    if (question_ == Question::filter) lists_.set_filter(key == keys::escape ? "" : prompt_.text());
}

void HomePage::move_by(int rows) {
    if (in_actions_)
        action_ = std::clamp(action_ + rows, 0, static_cast<int>(menu_.actions.size()) - 1);
    else
        lists_.move_to(lists_.cursor(lists_.section()) + rows);
}

void HomePage::enter(Section section) {
    lists_.enter(section);
    in_actions_ = false;
    action_ = 0;
}

void HomePage::start(int action) {
    menu_ = menu_of_(lists_.choice()); // The name of a file that it would write may have been taken meanwhile.
    if (action >= std::ssize(menu_.actions)) return;
    const Action& offered = menu_.actions[action];
    if (!offered.makes) return finish(completed(action));
    action_ = action;
    ask(Question::name, offered.makes->question, offered.command[offered.makes->word]);
}

void HomePage::finish(Action action) {
    if (action.makes)
        made_ = path_argument(
            (std::filesystem::path(action.command[action.makes->word]) / "").lexically_normal().parent_path());
    chosen_ = std::move(action);
    controls_.quit = true;
}

void HomePage::settle() {
    const Choice choice = lists_.choice();
    menu_ = menu_of_(choice);
    const bool has_moved = std::exchange(controls_.answer, subject_of(choice)) != subject_of(choice);
    if (has_moved || action_ >= std::ssize(menu_.actions)) {
        enter(choice.section);
        if (prompt_.is_open() && question_ != Question::filter) prompt_.press(keys::escape);
    }
}

std::string HomePage::flags_key(int action) const {
    return fmt::format("{}{}{}", static_cast<int>(lists_.section()), menu_.actions[action].key, lists_.choice().game);
}

Action HomePage::completed(int action) const {
    Action whole = menu_.actions[action];
    const auto is_typed = [&](Question question) {
        return prompt_.is_open() && question_ == question && action == action_;
    };
    if (is_typed(Question::name))
        whole.command[whole.makes->word] = path_argument(support::with_home_expanded(prompt_.text()));
    const auto kept = flags_.find(flags_key(action));
    const std::string flags = is_typed(Question::flags) ? prompt_.text() : kept != flags_.end() ? kept->second : "";
    for (const std::string& word : support::shell_words(flags))
        whole.command.push_back(support::with_home_expanded(word));
    return whole;
}

void HomePage::point(Mouse mouse) {
    if (controls_.quit || prompt_.is_open() || std::exchange(helping_, false)) return;
    const auto inner_first = std::views::reverse(targets_);
    const auto hit = std::ranges::find_if(inner_first, [&](const Target& each) { return each.area.holds(mouse.at); });
    if (hit == inner_first.end()) return;
    made_.clear();
    const bool is_second_click = in_actions_ && hit->row == action_;
    if (hit->section) enter(*hit->section);
    in_actions_ = !hit->section && !menu_.actions.empty();
    if (mouse.action != Mouse::Action::click)
        move_by(mouse.action == Mouse::Action::wheel_up ? -1 : 1);
    else if (in_actions_ && is_second_click)
        start(action_);
    else if (hit->row)
        move_by(*hit->row - (in_actions_ ? action_ : lists_.cursor(lists_.section())));
    settle();
}

void HomePage::lose_keyboard() {
    controls_.keyboard = false;
    controls_.quit = true;
}

} // namespace tui::home
