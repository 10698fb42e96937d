#include "arena/watch/replay_display.hpp"

#include "arena/games/games.hpp"
#include "arena/process/signals.hpp"
#include "arena/watch/replay_player.hpp"

#include <memory>
#include <utility>

namespace arena {

Result show_replay(const Recording& recording, const ReplayShow& show) {
    Seeker seeker(recording);
    if (stop_descriptor() < 0) catch_signals();
    std::unique_ptr<tui::View> view = game_of(recording.start().rules()).make_view();
    const tui::Controls start{.speed = show.speed.value_or(view->default_speed()), .paused = show.paused};
    tui::Dashboard dashboard(std::move(view), start, std::make_shared<const tui::Snapshot>(seeker.snapshot()),
                             tui::Timeline(seeker.last_turn(), !recording.result(), seeker.outline()));
    dashboard.note(show.note);
    if (show.warning) dashboard.warn(*show.warning);
    tui::Display display(dashboard, stop_descriptor());
    ReplayPlayer player(seeker, dashboard, display);
    for (std::int64_t seeks = 0;;) {
        throw_if_interrupted();
        const tui::Controls controls = display.controls();
        if (controls.quit || (!controls.keyboard && player.at_end())) return seeker.result();
        if (std::exchange(seeks, controls.seeks) != controls.seeks)
            player.seek(controls.sought, seeks);
        else if (!controls.paused && !player.at_end())
            player.play(controls.speed);
        else
            player.rest();
    }
}

} // namespace arena
