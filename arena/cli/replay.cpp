#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/entrant/bot_argument.hpp"
#include "arena/games/games.hpp"
#include "arena/match/process_seats.hpp"
#include "arena/process/signals.hpp"
#include "arena/replay/diff.hpp"
#include "arena/replay/feed.hpp"
#include "arena/replay/playback.hpp"
#include "arena/standings/summary.hpp"
#include "arena/watch/replay_display.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "tui/terminal/screen.hpp"

namespace arena {
namespace {

/// Prints what a function makes of each exchange.
class Printer final : public Spectator {
public:
    Printer(bool wants_events, std::function<std::string(const Match&)> text_of)
        : wants_events_(wants_events), text_of_(std::move(text_of)) {}

    bool wants_events() const override { return wants_events_; }
    void after_exchange(const Match& match) override { support::print(text_of_(match)); }

private:
    bool wants_events_;
    std::function<std::string(const Match&)> text_of_;
};

std::string events_of(const Match& match) {
    std::string text;
    for (const auto& [kind, seat, facts, words] : match.report().events()) {
        json::object event{{"turn", match.exchange().turn},
                           {"kind", kind},
                           {"seat", seat},
                           {"player", match.setup().names[match.seating()[seat]]},
                           {"text", words}};
        for (const auto& [name, value] : facts) event.emplace(name, value);
        text += json::to_text(event) + '\n';
    }
    return text;
}

SeatId seat_from(const std::string& text, std::string_view flag, const Match& match) {
    const std::vector<PlayerId>& seating = match.seating();
    if (const auto seat = support::parse_number<SeatId>(text); seat && *seat >= 0 && *seat < std::ssize(seating))
        return *seat;
    std::string seats;
    for (auto first = seating.begin(), end = first; first != seating.end(); first = end) {
        end = std::find_if(first, seating.end(), [&](PlayerId player) { return player != *first; });
        seats += fmt::format("{}{}{} ({})", seats.empty() ? "" : ", ", first - seating.begin(),
                             end - first > 1 ? fmt::format(" to {}", end - seating.begin() - 1) : "",
                             match.setup().names[*first]);
    }
    throw support::BadInput("{}: there is no seat '{}'. Valid: {}", flag, support::excerpt(text), seats);
}

void print_through(const Recording& recording, Printer printer) {
    play_through(recording, std::array<Spectator*, 1>{&printer});
}

void feed(const Recording& recording, SeatId seat) {
    const Match& start = recording.start();
    support::complain(fmt::format("seat {} ran with ARENA_GAME={} ARENA_SEED={}", seat, start.rules().name,
                                  seed_of_seat(start.setup().seed, seat)));
    print_through(recording,
                  {false, [feed = Feed(seat)](const Match& match) mutable { return feed.sent_in(match.exchange()); }});
}

ExitStatus diff(const Recording& recording, const ReplayOptions& options) {
    const Match& start = recording.start();
    const SeatId seat = seat_from(options.diff[0], "--diff", start);
    Runner runner(find_game(start.rules().name), runner_options_from(start.rules(), {}));
    const Comparison comparison = compare_with_seat(
        recording, seat, prepare_bot(runner.bot_context(), options.diff[1]),
        std::chrono::milliseconds(options.timeout_ms.value_or(start.rules().startup_timeout.count())));
    support::print(comparison.difference.empty()
                       ? fmt::format("All {} answers are the same.\n{}", comparison.same_answers, comparison.beyond)
                       : comparison.difference);
    return comparison.difference.empty() ? ExitStatus::done : ExitStatus::check_failed;
}

std::string json_of(const Recording& recording, const Result& played) {
    json::object result = recording.result().value_or(to_json(played));
    result["limits"] = recording.limits();
    return json::to_text(result) + '\n';
}

ExitStatus verify(const Recording& recording, bool as_json) {
    try {
        const Result result = play_through(recording);
        if (as_json) support::print(json_of(recording, result));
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

Result watch(const Recording& recording, const ReplayOptions& options) {
    Seeker seeker(recording);
    catch_signals();
    std::unique_ptr<tui::View> view = find_game(recording.start().rules().name).make_view();
    const tui::Controls controls{.speed = options.speed.value_or(view->default_speed()), .paused = options.paused};
    show_replay(seeker, !recording.result(), std::move(view), controls);
    return seeker.result();
}

} // namespace

ExitStatus run_replay(const ReplayOptions& options) {
    const Recording recording = Recording::open(options.file, find_rules);
    if (!recording.result())
        support::complain(fmt::format("warning: {} is cut off, and plays as far as it goes", options.file));
    if (options.verify) return verify(recording, options.json);
    if (!options.diff.empty()) return diff(recording, options);
    if (options.feed) {
        feed(recording, seat_from(*options.feed, "--feed", recording.start()));
    } else if (options.events) {
        print_through(recording, {true, events_of});
    } else {
        const bool displayed = !options.json && !options.no_tui && tui::Screen::available();
        const Result result = displayed ? watch(recording, options) : play_through(recording);
        support::print(options.json ? json_of(recording, result) : summary_of(result));
    }
    return ExitStatus::done;
}

} // namespace arena
