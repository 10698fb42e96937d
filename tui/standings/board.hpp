#pragma once

#include "tui/pages/page.hpp"
#include "tui/standings/facts.hpp"

namespace tui::standings {

/// The page. To ask for a bot's latest loss, it puts the name into the `answer` of its controls.
class Board final : public Page {
public:
    void show(Facts facts) { facts_ = std::move(facts); }

    void draw(Canvas canvas) override;
    void press(Key key) override;
    void lose_keyboard() override { controls_.keyboard = false; }
    const Controls& controls() const override { return controls_; }

private:
    int chosen_row() const;
    void draw_keys(Canvas line) const;
    void draw_under_way(Canvas canvas) const;
    void draw_notes(Canvas canvas) const;
    Colour colour_of_name(const std::string& name) const;

    Facts facts_;
    std::string chosen_; ///< Empty: the newest.
    Controls controls_;
};

} // namespace tui::standings
