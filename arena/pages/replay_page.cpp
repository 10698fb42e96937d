#include "arena/pages/replay_page.hpp"

#include "arena/games/games.hpp"
#include "arena/match/stderr_capture.hpp"
#include "arena/replay/playback.hpp"
#include "arena/standings/summary.hpp"
#include "support/text.hpp"
#include "tui/view.hpp"
#include "viewer/replay_page.hpp"

#include <array>

namespace arena {
namespace {

using viewer::Moment;

/// The terminal's view ranks the events, so that both mark the same turns.
Moment::Weight weight_of(std::string_view kind, const tui::View& view) {
    const tui::Weight weight = view.weight_of_any(kind);
    return weight == tui::Weight::major    ? Moment::Weight::major
           : weight == tui::Weight::normal ? Moment::Weight::normal
                                           : Moment::Weight::minor;
}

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

class PageFiller final : public Spectator {
public:
    PageFiller(viewer::ReplayPage& page, const tui::View& view, bool with_stderr)
        : page_(&page), view_(&view), with_stderr_(with_stderr) {}

    bool wants_events() const override { return true; }

    void after_exchange(const Match& match) override {
        Moment moment = scores_of(match);
        for (const worlds::Event& event : match.report().events())
            moment.events.push_back({event, weight_of(event.kind, *view_)});
        for (SeatId seat = 0; seat < std::ssize(match.seating()); ++seat) {
            if (match.exchange().deliveries[seat].asked) moment.messages.push_back(message_of(match.exchange(), seat));
            if (!with_stderr_) continue;
            const SeatNotes& notes = match.notes()[seat];
            if (!notes.log.empty()) moment.logs.push_back({seat, notes.log});
            for (const worlds::BoardMark& mark : notes.marks)
                moment.marks.push_back(viewer::effect_of(mark, seat, view_->mark_turns()));
        }
        page_->add(std::move(moment), match.world());
    }

private:
    viewer::ReplayPage* page_;
    const tui::View* view_;
    bool with_stderr_;
};

} // namespace

std::string page_of_replay(const Recording& recording, const ReplayPageOptions& options) {
    const Match& start = recording.start();
    const Game game = game_of(start.rules());
    const std::unique_ptr<tui::View> view = game.make_view();
    viewer::ReplayPage::Heading heading{.game = start.rules().title,
                                        .seed = start.setup().seed,
                                        .names = start.setup().names,
                                        .seating = start.seating(),
                                        .speed = view->default_speed(),
                                        .home = options.home};
    for (const worlds::Settings::Entry& setting : start.setup().settings.entries())
        heading.settings.emplace_back(setting.spec->name, worlds::to_string(setting.value));

    viewer::ReplayPage page(std::move(heading),
                            game.make_scene ? game.make_scene() : std::make_unique<viewer::Scene>());
    page.add(scores_of(start), start.world());
    PageFiller filler(page, *view, options.with_stderr);
    const Result result = play_through(recording, std::array<Spectator*, 1>{&filler});

    viewer::ReplayPage::Ending ending{.verdict = outcome_in_words(result)};
    for (const Result::Player& player : result.players)
        ending.notes.push_back(options.with_stderr ? player.detail : without_stderr(player.detail));
    if (const std::string& record = recording.engine_record();
        options.with_stderr && support::valid_utf8(record) == record)
        ending.engine_record = record;
    return page.finish(ending);
}

} // namespace arena
