#include "arena/browse/browser.hpp"

#include "arena/browse/live_table.hpp"
#include "arena/browse/match_texts.hpp"
#include "arena/browse/rematch.hpp"
#include "arena/process/signals.hpp"
#include "arena/results/repeat_command.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/shell.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <memory>
#include <stdexcept>
#include <utility>

namespace arena {
namespace {

class GivenUp : public std::exception {};

} // namespace

void Browser::show(tui::standings::Facts facts) {
    if (results_ != nullptr) facts.open_bot = [this](const std::string& name) { open_bot(name); };
    if (display_)
        return display_->post([this, latest = std::move(facts)]() mutable { board_.show(std::move(latest)); });
    board_.show(std::move(facts));
    display_.emplace(board_, stop_descriptor());
}

void Browser::change(std::function<void()> work) { display_ ? display_->send(std::move(work)) : work(); }

std::function<void()> Browser::take_errand() {
    tui::standings::Errand errand = board_.take_errand();
    if (!errand) return {};
    return [this, asked = std::move(errand)] {
        try {
            asked();
        } catch (const GivenUp&) { // NOLINT(bugprone-empty-catch): the user knows.
        } catch (const std::runtime_error& error) {
            throw_if_interrupted();
            change([this, box = tui::MessageBox("That failed", error.what())] { board_.tell(box); });
        }
        change([this] { board_.end_errand(); });
        if (!display_) display_.emplace(board_, stop_descriptor());
    };
}

void Browser::stay() {
    while (stop_signal() == 0 && display_->controls().keyboard && !wants_to_quit()) {
        if (const std::function<void()> errand = take_errand())
            errand();
        else
            display_->wait();
    }
}

void Browser::open_bot(const std::string& name) {
    const Setbacks setbacks = find_setbacks(*results_, name, [this] {
        throw_if_interrupted();
        if (board_.errand_is_given_up()) throw GivenUp();
    });
    std::vector<tui::standings::MatchList> lists =
        lists_of(setbacks, name, std::bind_front(&Browser::add_errands, this));
    for (tui::standings::MatchList& list : lists) list.note += results_->caveat;
    change([this, name, all = std::move(lists)]() mutable { board_.open({name, std::move(all)}); });
}

void Browser::add_errands(tui::standings::ListedMatch& match, const Result& result) {
    const auto shared = std::make_shared<const Result>(result);
    if (std::error_code gone; std::filesystem::is_regular_file(results_->root / result.replay, gone))
        match.watch = [this, shared] { watch_replay(*shared); };
    const std::string command = repeat_command(result, results_->find_rules);
    if (command.empty()) {
        match.offer =
            "Its result lacks the bots' commands or the limits, or its game is not to be found from this folder.";
        return;
    }
    match.play_again = [this, shared] { watch_rematch(*shared); };
    match.offer =
        fmt::format("This plays it again from its seed, in {}:\n\n{}\n\nThe results name these programs. Run them only "
                    "if you trust whoever wrote the results.",
                    results_->root.empty() ? "this folder" : support::shell_quoted(results_->root.string()), command);
    match.details.insert(match.details.end(), {{}, {command, {tui::colours::faint}}});
}

void Browser::watch_replay(const Result& result) {
    std::optional<Recording> recording;
    try {
        recording.emplace(Recording::open(results_->root / result.replay, results_->find_rules));
        if (!is_replay_of(result, *recording)) throw support::BadInput("{} holds another match", recording->path());
    } catch (const support::BadInput& error) {
        return change([this, why = fmt::format("Its replay is of no use: {}.", error.what())] {
            board_.offer_to_play_again(why);
        });
    }
    watch(*recording, {});
}

void Browser::watch_rematch(const Result& result) {
    const std::optional<Rematch> again = play_again(result, *results_, [this] { return board_.errand_is_given_up(); });
    if (!again) return;
    ReplayShow show;
    if (!again->difference.empty())
        show.warning.emplace("Not the stored match",
                             fmt::format("Played again, it came out otherwise.\n\n{}\n{}", again->difference,
                                         again->changes.empty()
                                             ? "No file that the bots read has changed. A bot or a referee may go by "
                                               "the clock or by chance of its own, or a bot may have been late."
                                             : again->changes));
    else if (!again->changes.empty())
        show.warning.emplace("Same match, changed files", again->changes + "\nStill, it came out as stored.",
                             tui::colours::warning);
    else
        show.note = "Played again from its seed, it came out as stored.";
    watch(again->recording, show);
}

void Browser::watch(const Recording& recording, const ReplayShow& show) {
    if (board_.errand_is_given_up()) return;
    display_.reset();
    show_replay(recording, show);
}

void require_terminal_to_browse() {
    if (!tui::Screen::available() || isatty(STDIN_FILENO) == 0)
        throw support::BadInput("--browse needs a terminal that can show the display, for both input and output");
}

void browse(const Standings& standings, const Roster& roster, const StoredResults& results, const std::string& title) {
    const std::vector<std::string> differences = roster.conditions().differences();
    tui::standings::Facts facts{
        .kind = results.is_league ? "League" : "Report",
        .title = title,
        .settings = standings.games == 0  ? standings.game
                    : differences.empty() ? settings_text(roster.conditions().latest())
                                          : fmt::format("{} · mixed: {}", standings.game, fmt::join(differences, ", ")),
        .is_playing = false,
        .count = fmt::format("{} matches", standings.games),
        .table = LiveTable().next(standings, results.is_league ? "" : roster.first_bot())};
    if (standings.seed) facts.settings += fmt::format(" · seed {}", *standings.seed);
    for (const std::string& filter : standings.filters) facts.title += " where " + filter;
    for (const Standings::Row& row : standings.rows)
        if (const auto& fault = row.first_fault)
            facts.notes.push_back({row.name, fmt::format("in {} of {} matches, first {}", row.faults, row.games,
                                                         fault_in_a_line(fault->status, fault->detail))});

    if (stop_descriptor() < 0) catch_signals();
    const support::HeldComplaints complaints;
    Browser browser(&results);
    browser.show(std::move(facts));
    browser.stay();
}

} // namespace arena
