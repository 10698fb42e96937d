#pragma once

#include "tui/pages/page.hpp"
#include "tui/view.hpp"
#include "tui/widgets/message_box.hpp"
#include "tui/widgets/timeline.hpp"

#include <string>
#include <utility>
#include <vector>

namespace tui {

/// The page of a spectator: it lays out a game's view with the shared panels, and reads the keys and the mouse.
class Dashboard final : public Page {
public:
    /// Without a `timeline` it cannot seek.
    Dashboard(std::unique_ptr<View> view, Controls controls, std::shared_ptr<const Snapshot> snapshot,
              std::optional<Timeline> timeline = {});

    /// `seeks` is the number of seeks that had been asked for when the snapshot was made.
    void show(std::shared_ptr<const Snapshot> snapshot, std::int64_t seeks = 0);
    /// That, for the latest turn of a live match.
    void show_present(std::shared_ptr<const Snapshot> snapshot, std::vector<Outline::Highlight> highlights,
                      std::int64_t seeks);
    /// Takes the bottom line, until the next key.
    void note(std::string text) { note_ = std::move(text); }
    /// Pauses, and shows the box until the next key.
    void tell(MessageBox box);
    /// That, and its title stays in the title bar.
    void warn(MessageBox box);

    void draw(Canvas canvas) override;
    void press(Key key) override;
    bool takes_mouse() const override { return true; }
    void point(Mouse mouse) override;
    /// The match plays on by itself from here.
    void lose_keyboard() override;
    const Controls& controls() const override { return controls_; }

private:
    /// What fills the window.
    enum class Sheet : std::uint8_t { game, bot, statistics };

    bool is_live() const { return timeline_ && timeline_->is_live(); }
    void click(Point at);
    void scroll_log(int rows) { log_scroll_ = std::max(log_scroll_ + rows, 0); }
    void draw_title(Canvas line) const;
    void draw_keys(Canvas line) const;
    void draw_inspection(Canvas line) const;
    void draw_help_page(Canvas body);

    // dashboard_sheets.cpp. The size of the `body`, which has the margins and the timeline too, decides the layout.
    void draw_sheet(Canvas canvas, const Canvas& body);
    void draw_game(Canvas canvas, const Canvas& body);
    void draw_sidebar(Canvas canvas);
    void draw_bot(Canvas canvas);
    void draw_statistics(Canvas canvas);
    void draw_log_panel(Canvas canvas);
    /// In a large window, draws a frame round a panel. Returns what is left for the panel.
    Canvas panel(Canvas canvas) const;
    /// Of the whole replay, or of a live match so far.
    const Courses& courses() const;

    std::unique_ptr<View> view_;
    Controls controls_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::optional<Timeline> timeline_;
    Sheet sheet_ = Sheet::game;
    int help_page_ = 0; ///< From 1, while the help is up.
    bool shows_marks_ = true;
    std::optional<Coordinates> inspected_;
    int log_scroll_ = 0;
    std::string note_;
    std::optional<MessageBox> box_;
    std::string warning_;

    // Of the last picture.
    Layout layout_;
    Area log_area_;
    bool framed_ = false;
    int help_pages_ = 1;
};

} // namespace tui
