#include "arena/watch/snapshot_builder.hpp"

#include "arena/games/games.hpp"
#include "arena/match/result.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t max_text_bytes = 1024;
constexpr std::size_t max_events_of_a_kind = 48;
constexpr std::size_t max_samples = 256;
/// Of one seat. Its newest turn is kept whatever its size.
constexpr std::size_t max_logged_turns = 200;
constexpr std::size_t max_log_bytes = 64 << 10;

void append_bounded(std::string& text, std::string_view more) { text += more.substr(0, max_text_bytes - text.size()); }

} // namespace

SnapshotBuilder::SnapshotBuilder(const Match& match)
    : view_(game_of(match.rules()).make_view()), mark_turns_(view_->mark_turns()), log_bytes_(match.seating().size()),
      courses_(match.tallies().size(), max_samples, match.rules().startup_turns) {
    for (const PlayerId player : match.seating()) seats_.push_back({.player = player});
    if (const tui::View::SubjectTest test = view_->status_subjects())
        status_lines_.assign(seats_.size(), StatusLines(test));
    courses_.add(0, match.world().standings());
}

void SnapshotBuilder::observe(const Match& match) {
    const Exchange& exchange = match.exchange();
    for (const worlds::Event& event : match.report().events()) {
        if (event.weight == tui::Weight::unlisted) continue;
        std::deque<NumberedEvent>& latest = events_[{event.kind, event.weight}];
        if (latest.size() == max_events_of_a_kind) latest.pop_front();
        tui::Snapshot::Event& kept = latest.emplace_back(NumberedEvent{++events_seen_, {event, exchange.turn}}).event;
        for (std::string* text : {&kept.deed, &kept.text})
            if (text->size() > max_text_bytes) std::string(*text, 0, max_text_bytes).swap(*text);
        if (event.kind == worlds::refusal_kind)
            seats_[event.seat].refused.assign("turn ").append(std::to_string(exchange.turn) + ": ").append(event.text);
    }
    // A seat's last exchange is the one that its author will want to see, so it is kept even between snapshots.
    for (const worlds::Departure& departure : exchange.faults)
        if (departure.status != Status::ok) note_exchange(exchange, departure.seat);
    for (const worlds::Departure& departure : match.report().dismissals()) note_exchange(exchange, departure.seat);
    keep_notes(match);
    if (exchange.phase == Phase::turn) keep_courses(match);
}

void SnapshotBuilder::keep_notes(const Match& match) {
    const Turn turn = match.exchange().turn;
    std::erase_if(marks_, [&](const tui::Snapshot::Mark& mark) { return mark.turn + mark_turns_ <= turn; });
    for (SeatId seat = 0; seat < std::ssize(seats_); ++seat) {
        const auto& [log, marks] = match.notes()[seat];
        for (const worlds::BoardMark& mark : marks) marks_.push_back({mark, seat, turn});
        if (!log.empty()) keep_log(seat, turn, status_lines_.empty() ? log : status_lines_[seat].sort(log));
    }
}

void SnapshotBuilder::keep_log(SeatId seat, Turn turn, std::string text) {
    if (text.empty()) return;
    std::vector<tui::Snapshot::Logged>& log = seats_[seat].log;
    log_bytes_[seat] += text.size();
    log.push_back({turn, std::make_shared<const std::string>(std::move(text))});
    while (log.size() > max_logged_turns || (log.size() > 1 && log_bytes_[seat] > max_log_bytes)) {
        log_bytes_[seat] -= log.front().text->size();
        log.erase(log.begin());
    }
}

void SnapshotBuilder::keep_courses(const Match& match) {
    const Exchange& exchange = match.exchange();
    for (SeatId seat = 0; exchange.timed && seat < std::ssize(seats_); ++seat)
        courses_.note_answer(exchange.turn, seats_[seat].player,
                             std::chrono::duration<double, std::micro>(exchange.deliveries[seat].elapsed).count());
    if (courses_.wants(exchange.turn)) courses_.add(exchange.turn, match.world().standings());
}

tui::Courses SnapshotBuilder::courses(const Match& match) const {
    worlds::CourseKeeper until_now = courses_;
    until_now.add(match.world().progress().turns_played, match.world().standings());
    return until_now.courses();
}

void SnapshotBuilder::note_exchange(const Exchange& exchange, SeatId seat) {
    const worlds::Offer& offer = exchange.offers[seat];
    const worlds::Reply& reply = exchange.replies[seat];
    // A farewell would only hide the last real exchange.
    if (!exchange.deliveries[seat].present || exchange.deliveries[seat].leaving || exchange.phase == Phase::closing ||
        (offer.notices.empty() && offer.requests.empty()))
        return;
    tui::Snapshot::Seat& shown = seats_[seat];
    shown.turn = exchange.turn;
    shown.attendance = reply.attendance;
    const Duration elapsed = exchange.timed ? exchange.deliveries[seat].elapsed : Duration();
    shown.answer_ms.reset();
    if (elapsed > Duration()) shown.answer_ms = std::chrono::duration<double, std::milli>(elapsed).count();
    shown.sent.clear();
    append_bounded(shown.sent, offer.notices);
    if (reply.attendance != Attendance::busy) append_bounded(shown.sent, offer.requests);
    shown.answered.clear();
    for (std::size_t line = 0; line < reply.lines.size(); ++line) {
        if (!shown.answered.empty()) append_bounded(shown.answered, "\n");
        append_bounded(shown.answered, reply.lines[line]);
    }
}

void SnapshotBuilder::note_exchanges(const Match& match) {
    for (SeatId seat = 0; seat < std::ssize(seats_); ++seat) note_exchange(match.exchange(), seat);
}

tui::Snapshot SnapshotBuilder::build(const Match& match, const StderrSource& stderr_of) {
    note_exchanges(match);
    tui::Snapshot snapshot{.title = match.rules().title,
                           .seed = match.setup().seed,
                           .turn_limit = match.setup().turn_limit,
                           .world = match.world().clone(),
                           .seats = seats_,
                           .events = events(),
                           .marks = marks_,
                           .courses = courses(match),
                           .metric_names = match.rules().counted_metrics};
    std::erase_if(snapshot.metric_names,
                  [&](const std::string& name) { return !view_->lists_metric(name, match.world()); });
    snapshot.players = players(match);
    for (std::size_t seat = 0; seat < status_lines_.size(); ++seat) status_lines_[seat].fill(snapshot.seats[seat]);
    const Exchange& exchange = match.exchange();
    for (SeatId seat = 0; exchange.phase == Phase::turn && seat < std::ssize(seats_); ++seat) {
        if (seats_[seat].turn != exchange.turn || seats_[seat].attendance == Attendance::busy) continue;
        snapshot.seats[seat].requests = exchange.offers[seat].requests;
        snapshot.seats[seat].answers = exchange.replies[seat].lines;
    }
    for (SeatId seat = 0; stderr_of && seat < std::ssize(seats_); ++seat) {
        if (const std::string_view pending = stderr_of(seat); !pending.empty())
            snapshot.seats[seat].log.push_back({exchange.turn, std::make_shared<const std::string>(pending)});
    }
    return snapshot;
}

std::vector<tui::Snapshot::Player> SnapshotBuilder::players(const Match& match) const {
    const std::vector<worlds::Standing> standings = standings_to_show(match);
    std::vector<tui::Snapshot::Player> result;
    for (std::size_t id = 0; id < standings.size(); ++id) {
        const Tally& tally = match.tallies()[id];
        result.push_back({match.setup().names[id].substr(0, max_text_bytes), standings[id], tally.status, tally.skips,
                          tally.errors, tally.mean_ms()});
    }
    return result;
}

std::vector<tui::Snapshot::Event> SnapshotBuilder::events() const {
    std::vector<const NumberedEvent*> all;
    for (const auto& [kind, latest] : events_)
        for (const NumberedEvent& event : latest) all.push_back(&event);
    std::ranges::sort(all, {}, &NumberedEvent::number);
    std::vector<tui::Snapshot::Event> result(all.size());
    std::ranges::transform(all, result.begin(), &NumberedEvent::event);
    return result;
}

} // namespace arena
