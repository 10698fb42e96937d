#pragma once

#include "tui/pages/page.hpp"
#include "tui/standings/facts.hpp"
#include "tui/standings/match_lists.hpp"
#include "tui/widgets/message_box.hpp"

#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tui::standings {

/// The page. What it cannot do itself it leaves as an errand, and it then takes no key but one that gives the errand
/// up, until `end_errand`.
class Board final : public Page {
public:
    void show(Facts facts) { facts_ = std::move(facts); }
    void open(MatchLists lists) { lists_ = std::move(lists); }
    void tell(MessageBox box) { box_ = std::move(box); }
    /// Says why the chosen match has no replay and what would play it again, and asks whether to run that.
    void offer_to_play_again(const std::string& why);
    void end_errand();

    // Any thread may call these three.
    /// Null if there is none.
    Errand take_errand();
    bool errand_is_given_up() const { return given_up_; }
    /// Whether the user is looking into a bot's matches.
    bool is_in_use() const { return in_use_; }

    void draw(Canvas canvas) override;
    void press(Key key) override;
    void lose_keyboard() override { controls_.keyboard = false; }
    const Controls& controls() const override { return controls_; }

private:
    int chosen_row() const;
    void ask(std::string doing, Errand errand);
    void press_in_box(Key key);
    void press_in_lists(Key key);
    void press_in_table(Key key);

    // board_drawing.cpp
    void draw_title(Canvas& canvas) const;
    void draw_keys(Canvas line) const;
    void draw_strip(Canvas& canvas, Frames frames) const;
    void draw_under_way(Canvas canvas) const;
    void draw_notes(Canvas canvas) const;
    void draw_help_page(Canvas canvas) const;
    Colour colour_of_name(const std::string& name) const;

    Facts facts_;
    std::string chosen_; ///< Empty: the newest.
    std::optional<MatchLists> lists_;
    std::optional<MessageBox> box_;
    Errand offered_; ///< What the box asks about.
    bool shows_help_ = false;
    std::string doing_; ///< The errand that is waited for.
    Controls controls_;

    std::mutex mutex_;
    Errand errand_;
    std::atomic<bool> given_up_ = false;
    std::atomic<bool> in_use_ = false;
};

} // namespace tui::standings
