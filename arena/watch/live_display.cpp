#include "arena/watch/live_display.hpp"

#include "arena/process/signals.hpp"

#include <stdexcept>

namespace arena {
namespace {

constexpr std::string_view not_saved = "The replay is not saved";
/// Each picture gets a copy of them.
constexpr std::size_t max_live_highlights = 8192;

/// Keeps the weightier of each two.
void thin_older_half(std::vector<tui::Outline::Highlight>& highlights) {
    const std::ptrdiff_t pairs = std::ssize(highlights) / 4;
    for (std::ptrdiff_t pair = 0; pair < pairs; ++pair)
        highlights[pair] = highlights[2 * pair + (highlights[2 * pair].major ? 0 : 1)];
    highlights.erase(highlights.begin() + pairs, highlights.begin() + 2 * pairs);
}

} // namespace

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

LiveDisplay::LiveDisplay(RunningMatch& live, const Runner& runner, Options options)
    : live_(&live), match_(&live.match()), prepare_again_(std::move(options.prepare_again)), builder_(*match_),
      recording_(*match_, options.commands, runner),
      dashboard_(runner.game().make_view(), std::move(options.controls),
                 std::make_shared<const tui::Snapshot>(builder_.build(*match_)), tui::Timeline::of_live_match()),
      display_(dashboard_, stop_descriptor()) {
    live.seats().on_wait([this](std::span<const SeatId> awaited, Duration waited) { while_waiting(awaited, waited); });
    live.seats().keep_stderr();
}

LiveDisplay::~LiveDisplay() { live_->seats().on_wait({}); }

void LiveDisplay::after_exchange(const Match& match) {
    recording_.add_exchange();
    builder_.observe(match);
    note_highlight(highlights_, match);
    if (highlights_.size() > max_live_highlights) thin_older_half(highlights_);
    if (match.world().progress().phase == Phase::turn)
        hold_next_turn();
    else if (!match.over())
        display_.post(present(served_.seeks));
}

tui::Controls LiveDisplay::controls_unless_quit() try {
    return controls_unless_stopped(display_);
} catch (const Quit&) {
    if (display_.controls().saves != served_.saves) attempt(not_saved, [this] { save(); });
    throw;
}

void LiveDisplay::hold_next_turn() {
    bool settled = false;
    bool published = false;
    while (true) {
        const tui::Controls controls = controls_unless_quit();
        if (serve(controls)) continue;
        const Clock::time_point now = Clock::now();
        if (!controls.paused) served_.steps = controls.steps;
        const bool held = controls.paused && served_.steps == controls.steps;
        const Clock::time_point due = controls.paused ? now : pace_.next_turn_due(controls.speed);
        const bool sleeps = held || now < due;
        if (sleeps && !std::exchange(settled, true)) live_->seats().settle();
        if (!published && (controls.paused || pace_.wants_snapshot(due, controls.speed))) {
            display_.post(present(served_.seeks));
            published = true;
        }
        if (!sleeps) {
            if (controls.paused) ++served_.steps;
            pace_.begin_turn(due);
            return;
        }
        display_.wait(held ? std::nullopt : std::optional(due));
    }
}

void LiveDisplay::show_result(const Result& result) {
    live_->seats().settle();
    recording_.finish(result, live_->take_engine_record());
    display_.post(present(served_.seeks));
    for (auto controls = display_.controls(); controls.keyboard && stop_signal() == 0; controls = display_.controls()) {
        // A save that was asked for just before is still made.
        if (controls.quit && served_.saves == controls.saves) return;
        if (!serve(controls)) display_.wait();
    }
}

bool LiveDisplay::serve(const tui::Controls& controls) {
    if (!past_ && served_.saves == controls.saves && served_.restarts == controls.restarts &&
        served_.seeks == controls.seeks)
        return false;
    if (!past_) live_->seats().settle();
    const Turn present_turn = match_->world().progress().turns_played;
    if (std::exchange(served_.saves, controls.saves) != controls.saves) {
        attempt(not_saved, [this] { save(); });
    } else if (std::exchange(served_.restarts, controls.restarts) != controls.restarts) {
        attempt("The match cannot be played again", [&] {
            display_.send([this] { dashboard_.note("Getting the bots ready…"); });
            prepare_again_();
            throw PlayAgain(controls.speed);
        });
    } else if (std::exchange(served_.seeks, controls.seeks) != controls.seeks) {
        if (controls.sought < present_turn) served_.steps = controls.steps;
        past_.reset();
        if (controls.sought < present_turn) attempt("The match cannot be rewound", [&] { rewind(controls.sought); });
        if (!past_) return_to_present();
    } else if (past_->turn() == present_turn || (past_->at_end() && !controls.paused)) {
        return_to_present();
    } else if (controls.paused) {
        past_->rest();
    } else {
        past_->play(controls.speed);
    }
    return true;
}

void LiveDisplay::attempt(std::string_view title_of_failure, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        throw_if_interrupted();
        if (display_.controls().quit) support::complain(fmt::format("{}: {}", title_of_failure, error.what()));
        display_.send([this, box = tui::MessageBox(title_of_failure, error.what())] { dashboard_.tell(box); });
    }
}

void LiveDisplay::save() {
    const std::string path = recording_.save();
    const std::string text = match_->over() ? fmt::format("Saved as {}", path)
                                            : fmt::format("Saved up to turn {} as {}", match_->exchange().turn, path);
    display_.send([this, text] { dashboard_.note(text); });
    support::complain(text);
}

void LiveDisplay::rewind(Turn turn) {
    Seeker& seeker = recording_.seeker();
    // The timeline learns how far the match has come, but not yet that the seek is over.
    display_.send(present(served_.seeks - 1));
    past_.emplace(seeker, dashboard_, display_).seek(turn, served_.seeks);
}

void LiveDisplay::return_to_present() {
    past_.reset();
    display_.post(present(served_.seeks));
    pace_.begin_turn(Clock::now());
}

void LiveDisplay::while_waiting(std::span<const SeatId> seats, Duration waited) {
    if (match_->exchange().phase != Phase::closing) controls_unless_quit();
    if (waited < noticeable_wait || seats.empty()) return;
    display_.post(present(served_.seeks, tui::Snapshot::Wait{{seats.begin(), seats.end()}, waited}));
    pace_.want_snapshot_at_once(); // So that the end of the wait shows.
}

std::function<void()> LiveDisplay::present(std::int64_t seeks, std::optional<tui::Snapshot::Wait> wait) {
    const Clock::time_point began = Clock::now();
    tui::Snapshot snapshot =
        builder_.build(*match_, [this](SeatId seat) { return live_->seats().pending_stderr(seat); });
    snapshot.wait = std::move(wait);
    std::function<void()> change = [this, shared = std::make_shared<const tui::Snapshot>(std::move(snapshot)),
                                    highlights = highlights_,
                                    seeks]() mutable { dashboard_.show_present(shared, std::move(highlights), seeks); };
    pace_.note_snapshot(began);
    return change;
}

} // namespace arena
