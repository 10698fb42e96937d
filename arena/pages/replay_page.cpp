#include "arena/pages/replay_page.hpp"

#include "arena/games/games.hpp"
#include "arena/match/stderr_capture.hpp"
#include "arena/printing/summary.hpp"
#include "arena/replay/playback.hpp"
#include "support/text.hpp"
#include "viewer/replay_page.hpp"

#include <array>

namespace arena {
namespace {

using viewer::Moment;

Moment scores_of(const Match& match) {
    Moment moment{.turn = match.exchange().turn};
    const std::vector<worlds::Standing> standings = standings_to_show(match);
    for (std::size_t id = 0; id < standings.size(); ++id) {
        const Tally& tally = match.tallies()[id];
        moment.players.push_back({standings[id], tally.status, tally.skips, tally.errors});
    }
    return moment;
}

Moment::Message message_of(const Exchange& exchange, SeatId seat) {
    const worlds::Reply& reply = exchange.replies[seat];
    Moment::Message message{.seat = seat,
                            .late = reply.attendance == Attendance::late,
                            .sent = exchange.offers[seat].notices + exchange.offers[seat].requests};
    if (exchange.timed)
        message.milliseconds = std::chrono::duration<double, std::milli>(exchange.deliveries[seat].elapsed).count();
    for (std::size_t line = 0; line < reply.lines.size(); ++line) message.answered.append(reply.lines[line]) += '\n';
    return message;
}

/// A log, or the text of a fault, as the page has it.
std::string shown(const std::string& text, const ReplayPageOptions& options) {
    // The reason names the bot's file, though the bot never ran.
    if (Result::Player{.detail = text}.forfeited()) return "It forfeits: it could not be built or started.\n";
    return options.host_paths != nullptr ? options.host_paths->hidden_in(text) : text;
}

class PageFiller final : public Spectator {
public:
    PageFiller(viewer::ReplayPage& page, Turn mark_turns, const ReplayPageOptions& options)
        : page_(&page), mark_turns_(mark_turns), options_(&options) {}

    bool wants_events() const override { return true; }

    void after_exchange(const Match& match) override {
        Moment moment = scores_of(match);
        moment.events = match.report().events();
        for (worlds::Event& event : moment.events)
            if (event.kind == worlds::fault_kind && event.seat != worlds::no_seat) note_fault(event, match);
        for (SeatId seat = 0; seat < std::ssize(match.seating()); ++seat) {
            if (match.exchange().deliveries[seat].asked) moment.messages.push_back(message_of(match.exchange(), seat));
            if (!options_->with_stderr || !options_->audience.wrote(name_at(seat, match))) continue;
            const SeatNotes& notes = match.notes()[seat];
            if (!notes.log.empty()) moment.logs.push_back({seat, shown(notes.log, *options_)});
            for (const worlds::BoardMark& mark : notes.marks)
                moment.marks.push_back(viewer::effect_of(mark, seat, mark_turns_));
        }
        page_->add(std::move(moment), match.world());
    }

    /// The first of one of the audience's own bots.
    std::optional<viewer::ReplayPage::Ending::Fault> own_fault;

private:
    static const std::string& name_at(SeatId seat, const Match& match) {
        return match.setup().names[match.seating()[seat]];
    }

    void note_fault(worlds::Event& event, const Match& match) {
        const std::string& name = name_at(event.seat, match);
        if (!own_fault && options_->audience.own.contains(name)) own_fault = {match.exchange().turn, event.seat};
        if (options_->audience.wrote(name)) {
            event.deed = shown(event.deed, *options_);
            return;
        }
        Status status = match.tallies()[match.seating()[event.seat]].status;
        for (const worlds::Departure& fault : match.exchange().faults) // The seats of a team may fail differently.
            if (fault.seat == event.seat && fault.status != Status::ok) status = fault.status;
        event.deed = name_of(status);
    }

    viewer::ReplayPage* page_;
    Turn mark_turns_;
    const ReplayPageOptions* options_;
};

} // namespace

std::string page_of_replay(const Recording& recording, const ReplayPageOptions& options) {
    const Match& start = recording.start();
    const Game game = game_of(start.rules());
    std::unique_ptr<worlds::Illustrator> illustrator = game.illustrator();
    const Turn mark_turns = illustrator->style().mark_turns;
    viewer::ReplayPage::Heading heading{.game = start.rules().title,
                                        .seed = start.setup().seed,
                                        .names = start.setup().names,
                                        .seating = start.seating(),
                                        .home = options.home,
                                        .is_entrants = !options.audience.own.empty(),
                                        .startup_turns = start.rules().startup_turns};
    for (const worlds::Settings::Entry& setting : start.setup().settings.entries())
        heading.settings.emplace_back(setting.spec->name, shown(worlds::to_string(setting.value), options));
    for (const std::string& name : start.setup().names) heading.is_anothers.push_back(!options.audience.wrote(name));

    viewer::ReplayPage page(std::move(heading), std::move(illustrator));
    page.add(scores_of(start), start.world());
    PageFiller filler(page, mark_turns, options);
    const Result result = play_through(recording, std::array<Spectator*, 1>{&filler});

    viewer::ReplayPage::Ending ending{.verdict = outcome_in_words(result), .own_fault = filler.own_fault};
    for (const Result::Player& player : result.players)
        ending.notes.push_back(
            !options.audience.wrote(player.name)
                ? ""
                : shown(options.with_stderr ? player.detail : without_stderr(player.detail), options));
    if (const std::string& record = recording.engine_record();
        options.with_stderr && options.audience.wrote_all && support::valid_utf8(record) == record)
        ending.engine_record = record;
    return page.finish(ending);
}

} // namespace arena
