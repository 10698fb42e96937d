#include "arena/watch/replay_display.hpp"

#include "arena/process/signals.hpp"
#include "arena/watch/pace.hpp"
#include "tui/pages/dashboard.hpp"

namespace arena {
namespace {

using Clock = tui::Display::Clock;
using SharedSnapshot = std::shared_ptr<const tui::Snapshot>;

class ReplayDisplay {
public:
    ReplayDisplay(Seeker& seeker, bool cut_off, std::unique_ptr<tui::View> view, const tui::Controls& controls)
        : seeker_(&seeker), dashboard_(std::move(view), controls, snapshot(),
                                       tui::Timeline(seeker.last_turn(), cut_off, seeker.outline())),
          display_(dashboard_, stop_descriptor()) {}

    void run() {
        while (true) {
            throw_if_interrupted();
            const tui::Controls controls = display_.controls();
            if (controls.quit || (!controls.keyboard && at_end())) return;
            if (std::exchange(seeks_, controls.seeks) != controls.seeks) {
                seek(controls.sought);
            } else if (!controls.paused && !at_end()) {
                play(controls.speed);
            } else {
                if (shown_ != seeker_->turn()) publish();
                display_.wait();
                pace_.begin_turn(Clock::now());
            }
        }
    }

private:
    bool at_end() const { return seeker_->turn() == seeker_->last_turn(); }
    SharedSnapshot snapshot() const { return std::make_shared<const tui::Snapshot>(seeker_->snapshot()); }

    /// The view gets the turn before too: not every piece is asked in every turn, and it keeps the last exchange.
    void seek(Turn turn) {
        seeker_->go_to(std::max<Turn>(turn - 1, 0));
        SharedSnapshot before = snapshot();
        seeker_->go_to(turn);
        publish(std::move(before));
        pace_.begin_turn(Clock::now());
    }

    void play(double speed) {
        const Clock::time_point due = pace_.next_turn_due(speed);
        if (shown_ != seeker_->turn() && pace_.wants_snapshot(due)) publish();
        if (Clock::now() < due) return display_.wait(due);
        pace_.begin_turn(due);
        seeker_->go_to(seeker_->turn() + 1);
    }

    void publish(SharedSnapshot before = {}) {
        const Clock::time_point began = Clock::now();
        display_.post([this, earlier = std::move(before), latest = snapshot(), seeks = seeks_] {
            if (earlier) dashboard_.show(earlier, seeks);
            dashboard_.show(latest, seeks);
        });
        shown_ = seeker_->turn();
        pace_.note_snapshot(began);
    }

    Seeker* seeker_;
    tui::Dashboard dashboard_;
    tui::Display display_;
    Turn shown_ = 0;
    std::int64_t seeks_ = 0;
    Pace pace_;
};

} // namespace

void show_replay(Seeker& seeker, bool cut_off, std::unique_ptr<tui::View> view, const tui::Controls& controls) {
    ReplayDisplay(seeker, cut_off, std::move(view), controls).run();
}

} // namespace arena
