#pragma once

#include "tui/controls.hpp"
#include "tui/view.hpp"

namespace tui {

/// The whole display, less the terminal: it lays out a game's view with the shared panels, and reads the keys.
class Dashboard {
public:
    Dashboard(std::unique_ptr<View> view, Controls controls, std::shared_ptr<const Frame> frame);

    void show(std::shared_ptr<const Frame> frame);
    void draw(Canvas canvas);
    void press(Key key);
    /// The match plays on by itself from here.
    void lose_keyboard();
    const Controls& controls() const { return controls_; }

private:
    void draw_title(Canvas line) const;
    void draw_sidebar(Canvas canvas) const;
    void draw_keys(Canvas line) const;
    std::vector<HelpLine> help() const;

    std::unique_ptr<View> view_;
    Controls controls_;
    std::shared_ptr<const Frame> frame_;
    bool helping_ = false;
};

} // namespace tui
