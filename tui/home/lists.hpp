#pragma once

#include "tui/home/catalog.hpp"

#include <memory>

namespace tui::home {

/// The five lists, with a cursor in each. The bots are those of the game under its cursor.
class Lists {
public:
    /// Starts at the user's newest bot of a known game, or else at the row that makes a bot.
    explicit Lists(std::shared_ptr<const Catalog> catalog);

    /// The cursors stay on their items.
    void show(std::shared_ptr<const Catalog> catalog);
    const Catalog& catalog() const { return *catalog_; }

    Section section() const { return section_; }
    void enter(Section section) { section_ = section; }
    const std::vector<const Item*>& rows(Section section) const { return lists_[section].rows; }
    int cursor(Section section) const { return lists_[section].cursor; }
    /// In the present section. A row beyond an end means that end.
    void move_to(int row);
    /// Goes to the item that is that path or lies in it, in its game. Returns whether there is one.
    bool go_to_path(const std::string& argument);

    const std::string& filter(Section section) const { return lists_[section].filter; }
    /// Leaves in the present section only the rows that hold the text, in any letter case.
    void set_filter(std::string text);

    /// Whether the game has the row that makes a bot, which is then the first.
    bool can_make_bot() const;

    /// Picks the bot under the cursor, or puts it back.
    void toggle_pick();
    void clear_picks() { picked_.clear(); }
    Choice choice() const;

private:
    struct List {
        std::vector<const Item*> rows;
        int cursor = 0;
        std::string selected; ///< The argument of the item under the cursor.
        std::string filter;
    };

    const std::string& game() const { return lists_[Section::games].selected; }
    void select(Section section, const Item& item);
    void refill(Section section);
    void refill_all();

    std::shared_ptr<const Catalog> catalog_;
    BySection<List> lists_;
    Section section_ = Section::bots;
    std::vector<std::string> picked_;
};

} // namespace tui::home
