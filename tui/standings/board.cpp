#include "tui/standings/board.hpp"

#include <algorithm>

namespace tui::standings {
namespace {

bool is_way_out(Key key) { return key == 'q' || key == 'Q' || key == keys::escape; }

} // namespace

int Board::chosen_row() const {
    const std::vector<Row>& rows = facts_.table->rows;
    const auto row = std::ranges::find(rows, chosen_.empty() ? facts_.table->newest : chosen_, &Row::name);
    return row == rows.end() ? 0 : static_cast<int>(row - rows.begin());
}

void Board::ask(std::string doing, Errand errand) {
    doing_ = std::move(doing);
    given_up_ = false;
    in_use_ = true;
    const std::scoped_lock lock(mutex_);
    errand_ = std::move(errand);
    ++controls_.answers; // It wakes whoever waits for the controls.
}

Errand Board::take_errand() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(errand_, {});
}

void Board::end_errand() {
    doing_.clear();
    in_use_ = lists_.has_value();
}

void Board::offer_to_play_again(const std::string& why) {
    const ListedMatch& match = *lists_->chosen();
    offered_ = match.play_again;
    if (offered_)
        box_.emplace("Play it again?", why + ' ' + match.offer, colours::warning,
                     "y runs this, any other key goes back");
    else
        box_.emplace("It cannot be shown", why + ' ' + match.offer);
}

void Board::press(Key key) {
    if (!doing_.empty()) {
        if (is_way_out(key) && given_up_.exchange(true) && key != keys::escape) controls_.quit = true;
    } else if (box_) {
        press_in_box(key);
    } else if (std::exchange(shows_help_, false)) {
        if (key == 'q' || key == 'Q') press(key);
    } else if (key == '?') {
        shows_help_ = true;
    } else if (lists_) {
        press_in_lists(key);
    } else {
        press_in_table(key);
    }
}

void Board::press_in_box(Key key) {
    // Nothing is run that has not been on the screen to its end.
    if (box_->scroll(key) || (offered_ && key == 'y' && !box_->is_read())) return;
    box_.reset();
    if (Errand errand = std::exchange(offered_, {}); errand && key == 'y')
        ask("Playing the match again", std::move(errand));
}

void Board::press_in_lists(Key key) {
    if (is_way_out(key)) {
        lists_.reset();
        in_use_ = false;
    } else if (key != keys::enter || lists_->chosen() == nullptr) {
        lists_->press(key);
    } else if (lists_->chosen()->watch) {
        ask("Opening the replay", lists_->chosen()->watch);
    } else {
        offer_to_play_again("No replay of this match is kept.");
    }
}

void Board::press_in_table(Key key) {
    if (key == 'q' || key == 'Q') controls_.quit = true;
    const Table& table = *facts_.table;
    if (table.rows.empty()) return;
    if (key == 'n') return chosen_.clear();
    if (key == '!' && table.verdicts.size() + table.warnings.size() > 0) {
        std::string text;
        for (const std::string& verdict : table.verdicts) text += verdict + '\n';
        for (const std::string& warning : table.warnings) text += (text.empty() ? "! " : "\n! ") + warning + '\n';
        return tell({"Verdicts and warnings", text, colours::warning});
    }
    const int row = row_after(key, chosen_row(), static_cast<int>(table.rows.size()));
    const bool opens = (key == keys::enter || key == 'l') && facts_.open_bot;
    if (opens || row != chosen_row()) chosen_ = table.rows[row].name;
    if (opens) ask("Reading the results", [open = facts_.open_bot, name = chosen_] { open(name); });
}

} // namespace tui::standings
