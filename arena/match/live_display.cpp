#include "arena/match/live_display.hpp"

#include "arena/process/signals.hpp"

namespace arena {
namespace {

/// A shorter wait would only make the title flicker.
constexpr std::chrono::milliseconds noticeable_wait{200};
constexpr std::chrono::duration<double> longest_turn = std::chrono::hours(24);

Duration turn_length(double speed) {
    if (speed == tui::Controls::flat_out) return {};
    return std::chrono::duration_cast<Duration>(std::min(std::chrono::duration<double>(1 / speed), longest_turn));
}

} // namespace

LiveDisplay::LiveDisplay(const Match& match, ProcessSeats& seats, std::unique_ptr<tui::View> view,
                         tui::Controls controls)
    : match_(&match), seats_(&seats), builder_(match),
      display_({std::move(view), controls, std::make_shared<const tui::Frame>(builder_.build(match))},
               stop_descriptor()) {
    seats.on_wait([this](std::span<const SeatId> awaited, Duration waited) { while_waiting(awaited, waited); });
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
        const tui::Controls controls = controls_unless_stopped();
        const Clock::time_point now = Clock::now();
        if (!controls.paused) steps_taken_ = controls.steps;
        const bool held = controls.paused && steps_taken_ == controls.steps;
        const Clock::time_point due = controls.paused ? now : turn_began_ + turn_length(controls.speed);
        const bool sleeps = held || now < due;

        if (sleeps && !std::exchange(settled, true)) seats_->settle();
        if (!published && (held || std::max(now, due) >= frame_due_)) {
            publish();
            published = true;
        }
        if (!sleeps) {
            if (controls.paused) ++steps_taken_;
            // Small delays are made up for, so that the pace is exact; a pause or a slow bot is not.
            turn_began_ = now - due < tui::Display::frame_interval ? due : now;
            return;
        }
        display_.wait(held ? std::nullopt : std::optional(due));
    }
}

void LiveDisplay::while_waiting(std::span<const SeatId> seats, Duration waited) {
    if (match_->exchange().phase != Phase::closing) controls_unless_stopped();
    if (waited < noticeable_wait || seats.empty()) return;
    publish(tui::Frame::Wait{{seats.begin(), seats.end()}, waited});
    frame_due_ = {}; // The end of the wait shows at once.
}

void LiveDisplay::show_result() {
    seats_->settle();
    publish();
    for (auto controls = display_.controls(); controls.keyboard && !controls.quit; controls = display_.controls()) {
        if (stop_signal() != 0) return;
        display_.wait();
    }
}

tui::Controls LiveDisplay::controls_unless_stopped() const {
    throw_if_interrupted();
    const tui::Controls controls = display_.controls();
    if (controls.quit) throw Quit();
    return controls;
}

void LiveDisplay::publish(std::optional<tui::Frame::Wait> wait) {
    const Clock::time_point began = Clock::now();
    tui::Frame frame = builder_.build(*match_, [this](SeatId seat) { return seats_->stderr_tail(seat); });
    frame.wait = std::move(wait);
    display_.show(std::make_shared<const tui::Frame>(std::move(frame)));
    // A world that is slow to copy gets fewer frames, so that they take a tenth of the time at most.
    frame_due_ = began + std::max<Duration>(tui::Display::frame_interval, 10 * (Clock::now() - began));
}

} // namespace arena
