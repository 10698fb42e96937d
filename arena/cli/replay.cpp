#include "arena/cli/commands.hpp"
#include "arena/cli/hlt_export.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/games/games.hpp"
#include "arena/games/kaggle/game.hpp"
#include "arena/pages/page_file.hpp"
#include "arena/pages/replay_page.hpp"
#include "arena/printing/summary.hpp"
#include "arena/replay/diff.hpp"
#include "arena/replay/playback.hpp"
#include "arena/replay/printing.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/watch/replay_display.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "tui/terminal/screen.hpp"

namespace arena {
namespace {

ExitStatus diff(const Recording& recording, const ReplayOptions& options) {
    const Match& start = recording.start();
    const SeatId seat = seat_from(options.diff[0], "--diff", start);
    // An agent in Python needs the package.
    const bool of_kaggle = kaggle::is_environment(start.rules().name);
    const Game game = of_kaggle ? kaggle::game(start.rules().name) : game_of(start.rules());
    Runner runner(game, runner_options_from(start.rules(), options.diff_limits));
    const Comparison comparison =
        compare_with_seat(recording, seat, prepare_bot(runner.bot_context(), options.diff[1]).launch.for_one_match(),
                          std::chrono::milliseconds(options.timeout_ms.value_or(start.rules().startup_timeout.count())),
                          options.all_differences ? Differences::all : Differences::first);
    support::print(text_of(comparison));
    // A batch swaps the players, so the user may have the rival's seat.
    if (!comparison.difference.empty())
        support::complain(fmt::format("seat {} was played by {}", seat, start.setup().names[start.seating()[seat]]));
    return comparison.difference.empty() ? ExitStatus::done : ExitStatus::check_failed;
}

ExitStatus verify(const Recording& recording, bool as_json) {
    try {
        const Result result = play_through(recording);
        if (as_json) support::print(result_line_of(recording, result));
        if (!recording.result()) throw Diverged("{} has no result to compare with", recording.path());
        if (!as_json)
            support::print(
                fmt::format("Verified: {} turns give the digest {:016x} again.\n", result.turns, result.digest));
        return ExitStatus::done;
    } catch (const Diverged& difference) {
        support::complain(difference.what());
        return ExitStatus::check_failed;
    }
}

/// The arena cannot tell an engine's record from any other file, so it replaces none.
void export_engine_record(const Recording& recording, const std::string& path) {
    if (recording.engine_record().empty())
        throw support::BadInput("{} holds no engine's record. That takes a referee that writes one or a solver that "
                                "answers, a match that has a result, and no --no-stderr",
                                recording.path());
    std::error_code missing;
    if (std::filesystem::is_regular_file(path, missing) && std::filesystem::file_size(path, missing) != 0)
        throw support::BadInput("--export {}: that file exists, and is not overwritten", path);
    const std::string& game = recording.start().rules().name;
    if (kaggle::is_environment(game) && support::lower_case(path).ends_with(".html"))
        return support::replace_file(path, kaggle::html_player(game, recording.engine_record()));
    support::replace_file(path, recording.engine_record());
}

} // namespace

ExitStatus run_replay(const ReplayOptions& options) {
    const Recording recording = Recording::open(options.file, find_rules);
    if (!recording.result())
        support::complain(fmt::format("warning: {} is cut off, and plays as far as it goes", options.file));
    if (options.verify) return verify(recording, options.json);
    if (!options.diff.empty()) return diff(recording, options);
    if (options.feed) {
        print_feed(recording, seat_from(*options.feed, "--feed", recording.start()));
    } else if (options.log) {
        print_log(recording, seat_from(*options.log, "--log", recording.start()));
    } else if (options.hlt) {
        export_hlt(recording, *options.hlt);
    } else if (options.engine_record) {
        export_engine_record(recording, *options.engine_record);
    } else if (options.html) {
        write_page(*options.html, page_of_replay(recording, {.with_stderr = !options.no_stderr}));
    } else if (options.events) {
        print_events(recording);
    } else {
        const bool displayed = !options.json && !options.no_tui && tui::Screen::available();
        const Result result =
            displayed ? show_replay(recording, {options.speed, options.paused}) : play_through(recording);
        support::print(options.json ? result_line_of(recording, result)
                                    : summary_of(result, recording.start().rules()));
    }
    return ExitStatus::done;
}

} // namespace arena
