#include "arena/watch/live_display.hpp"

#include "arena/process/signals.hpp"

namespace arena {

tui::Controls controls_unless_stopped(const tui::Display& display) {
    throw_if_interrupted();
    tui::Controls controls = display.controls();
    if (controls.quit) throw Quit();
    return controls;
}

void wait_for_quit(const tui::Display& display) {
    for (auto controls = display.controls(); controls.keyboard && !controls.quit; controls = display.controls()) {
        if (stop_signal() != 0) return;
        display.wait();
    }
}

LiveDisplay::LiveDisplay(const Match& match, ProcessSeats& seats, std::unique_ptr<tui::View> view,
                         tui::Controls controls)
    : match_(&match), seats_(&seats), builder_(match),
      dashboard_(std::move(view), std::move(controls), std::make_shared<const tui::Snapshot>(builder_.build(match))),
      display_(dashboard_, stop_descriptor()) {
    seats.on_wait([this](std::span<const SeatId> awaited, Duration waited) { while_waiting(awaited, waited); });
    seats.keep_stderr();
}

LiveDisplay::~LiveDisplay() { seats_->on_wait({}); }

void LiveDisplay::after_exchange(const Match& match) {
    builder_.observe(match);
    if (match.world().progress().phase == Phase::turn)
        hold_next_turn();
    else if (!match.over())
        publish();
}

void LiveDisplay::hold_next_turn() {
    bool settled = false;
    bool published = false;
    while (true) {
        const tui::Controls controls = controls_unless_stopped(display_);
        const Clock::time_point now = Clock::now();
        if (!controls.paused) steps_taken_ = controls.steps;
        const bool held = controls.paused && steps_taken_ == controls.steps;
        const Clock::time_point due = controls.paused ? now : pace_.next_turn_due(controls.speed);
        const bool sleeps = held || now < due;

        if (sleeps && !std::exchange(settled, true)) seats_->settle();
        if (!published && (held || pace_.wants_snapshot(due))) {
            publish();
            published = true;
        }
        if (!sleeps) {
            if (controls.paused) ++steps_taken_;
            pace_.begin_turn(due);
            return;
        }
        display_.wait(held ? std::nullopt : std::optional(due));
    }
}

void LiveDisplay::while_waiting(std::span<const SeatId> seats, Duration waited) {
    if (match_->exchange().phase != Phase::closing) controls_unless_stopped(display_);
    if (waited < noticeable_wait || seats.empty()) return;
    publish(tui::Snapshot::Wait{{seats.begin(), seats.end()}, waited});
    pace_.want_snapshot_at_once(); // So that the end of the wait shows.
}

void LiveDisplay::show_result() {
    seats_->settle();
    publish();
    wait_for_quit(display_);
}

void LiveDisplay::publish(std::optional<tui::Snapshot::Wait> wait) {
    const Clock::time_point began = Clock::now();
    tui::Snapshot snapshot = builder_.build(*match_, [this](SeatId seat) { return seats_->pending_stderr(seat); });
    snapshot.wait = std::move(wait);
    display_.post(
        [this, shared = std::make_shared<const tui::Snapshot>(std::move(snapshot))] { dashboard_.show(shared); });
    pace_.note_snapshot(began);
}

} // namespace arena
