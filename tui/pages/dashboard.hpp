#pragma once

#include "tui/pages/page.hpp"
#include "tui/view.hpp"
#include "tui/widgets/timeline.hpp"

namespace tui {

/// The page of a spectator: it lays out a game's view with the shared panels, and reads the keys.
class Dashboard final : public Page {
public:
    /// With a `timeline` it shows a replay.
    Dashboard(std::unique_ptr<View> view, Controls controls, std::shared_ptr<const Snapshot> snapshot,
              std::optional<Timeline> timeline = {});

    /// `seeks` is the number of seeks that had been asked for when the snapshot was made.
    void show(std::shared_ptr<const Snapshot> snapshot, std::int64_t seeks = 0);
    void draw(Canvas canvas) override;
    void press(Key key) override;
    /// The match plays on by itself from here.
    void lose_keyboard() override;
    const Controls& controls() const override { return controls_; }

private:
    /// Whether any key leaves.
    bool finished() const { return snapshot_->over() && !timeline_; }
    void draw_title(Canvas line) const;
    /// The size of the `body`, which has the margins and the timeline too, decides the layout.
    void draw_panels(Canvas canvas, const Canvas& body);
    void draw_sidebar(Canvas canvas) const;
    void draw_keys(Canvas line) const;
    std::vector<HelpLine> help() const;

    std::unique_ptr<View> view_;
    Controls controls_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::optional<Timeline> timeline_;
    bool helping_ = false;
    bool pane_enlarged_ = false;
};

} // namespace tui
