#include "tui/home/lists.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace tui::home {

Lists::Lists(std::shared_ptr<const Catalog> catalog) : catalog_(std::move(catalog)) {
    const Item* newest = nullptr;
    for (const Item& bot : catalog_->items[Section::bots]) {
        // One that lies deeper is more likely to be somebody's example.
        const bool is_near = std::ranges::count(bot.label, '/') <= 2;
        if (bot.origin != Item::Origin::found || bot.games.empty() || !is_near) continue;
        if (newest == nullptr || bot.changed > newest->changed) newest = &bot;
    }
    if (newest != nullptr) select(Section::bots, *newest);
    refill_all();
}

void Lists::show(std::shared_ptr<const Catalog> catalog) {
    catalog_ = std::move(catalog);
    refill_all();
}

void Lists::move_to(int row) {
    List& list = lists_[section_];
    if (list.rows.empty()) return;
    list.cursor = std::clamp(row, 0, static_cast<int>(list.rows.size()) - 1);
    const std::string before = std::exchange(list.selected, list.rows[list.cursor]->argument);
    if (section_ != Section::games || before == list.selected) return;
    lists_[Section::bots] = {};
    refill(Section::bots);
}

bool Lists::go_to_path(const std::string& argument) {
    for (const Section section : {Section::bots, Section::leagues}) {
        for (const Item& item : catalog_->items[section]) {
            if (item.argument != argument && !item.argument.starts_with(argument + '/')) continue;
            select(section, item);
            refill_all();
            return true;
        }
    }
    return false;
}

void Lists::select(Section section, const Item& item) {
    section_ = section;
    lists_[section] = {.selected = item.argument};
    if (!item.games.empty() && std::ranges::count(item.games, game()) == 0)
        lists_[Section::games] = {.selected = item.games[0]};
}

void Lists::set_filter(std::string text) {
    lists_[section_].filter = std::move(text);
    refill(section_);
    if (section_ == Section::games) refill(Section::bots);
}

bool Lists::can_make_bot() const {
    const std::vector<Item>& bots = catalog_->items[Section::bots];
    return !bots.empty() && bots[0].origin == Item::Origin::blank && std::ranges::count(bots[0].games, game()) > 0;
}

void Lists::toggle_pick() {
    const Item* const bot = choice().item;
    if (section_ != Section::bots || bot == nullptr || bot->origin == Item::Origin::blank) return;
    if (std::erase(picked_, bot->argument) == 0) picked_.push_back(bot->argument);
}

Choice Lists::choice() const {
    const List& list = lists_[section_];
    return {section_, list.rows.empty() ? nullptr : list.rows[list.cursor], game(), picked_};
}

void Lists::refill(Section section) {
    List& list = lists_[section];
    const std::string wanted = support::lower_case(list.filter);
    std::vector<std::string> still_there;
    list.rows.clear();
    for (const Item& item : catalog_->items[section]) {
        if (!item.games.empty() && std::ranges::count(item.games, game()) == 0) continue;
        if (std::ranges::count(picked_, item.argument) > 0) still_there.push_back(item.argument);
        if (!wanted.empty() && support::lower_case(item.label).find(wanted) == std::string::npos) continue;
        if (item.argument == list.selected) list.cursor = static_cast<int>(list.rows.size());
        list.rows.push_back(&item);
    }
    if (section == Section::bots)
        std::erase_if(picked_, [&](const std::string& bot) { return std::ranges::count(still_there, bot) == 0; });
    if (list.rows.empty()) return;
    list.cursor = std::min(list.cursor, static_cast<int>(list.rows.size()) - 1);
    list.selected = list.rows[list.cursor]->argument;
}

void Lists::refill_all() {
    for (int section = 0; section < section_count; ++section) refill(static_cast<Section>(section));
}

} // namespace tui::home
