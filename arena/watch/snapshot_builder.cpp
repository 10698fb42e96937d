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
    : view_(game_of(match.rules()).make_view()), log_bytes_(match.seating().size()),
      slowest_us_(match.tallies().size()) {
    for (const PlayerId player : match.seating()) seats_.push_back({.player = player});
    if (const tui::View::SubjectTest test = view_->status_subjects())
        status_lines_.assign(seats_.size(), StatusLines(test));
    samples_.scores.resize(slowest_us_.size());
    samples_.slowest_us.resize(slowest_us_.size());
    take_sample(match);
}

void SnapshotBuilder::observe(const Match& match) {
    const Exchange& exchange = match.exchange();
    for (const worlds::Event& event : match.report().events()) {
        if (weight_of(event.kind) == tui::Weight::unlisted) continue;
        std::deque<NumberedEvent>& latest = events_[event.kind];
        if (latest.size() == max_events_of_a_kind) latest.pop_front();
        latest.push_back(
            {++events_seen_, {exchange.turn, event.kind, event.seat, event.text.substr(0, max_text_bytes)}});
        if (event.kind == worlds::refusal_kind)
            seats_[event.seat].refused.assign("turn ").append(std::to_string(exchange.turn) + ": ").append(event.text);
    }
    // A seat's last exchange is the one that its author will want to see, so it is kept even between snapshots.
    for (const worlds::Departure& departure : exchange.faults)
        if (departure.status != Status::ok) note_exchange(exchange, departure.seat);
    for (const worlds::Departure& departure : match.report().dismissals()) note_exchange(exchange, departure.seat);
    keep_notes(match);
    if (exchange.phase != Phase::turn) return;
    note_times(match);
    if (exchange.turn % samples_.turns_per_sample == 0) take_sample(match);
}

void SnapshotBuilder::keep_notes(const Match& match) {
    const Turn turn = match.exchange().turn;
    std::erase_if(marks_, [&](const tui::Snapshot::Mark& mark) { return mark.turn + view_->mark_turns() <= turn; });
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

void SnapshotBuilder::note_times(const Match& match) {
    const Exchange& exchange = match.exchange();
    timed_ |= exchange.timed;
    // The first answer includes the bot's start, and would flatten the rest of the chart.
    if (exchange.turn <= match.rules().startup_turns) return;
    for (SeatId seat = 0; seat < std::ssize(seats_); ++seat) {
        std::int64_t& slowest = slowest_us_[seats_[seat].player];
        slowest = std::max<std::int64_t>(slowest, exchange.deliveries[seat].elapsed / std::chrono::microseconds(1));
    }
}

void SnapshotBuilder::take_sample(const Match& match) {
    const std::vector<worlds::Standing> standings = match.world().standings();
    for (std::size_t player = 0; player < standings.size(); ++player) {
        samples_.scores[player].push_back(standings[player].score);
        samples_.slowest_us[player].push_back(std::exchange(slowest_us_[player], 0));
    }
    if (samples_.scores.front().size() <= max_samples) return;
    samples_.turns_per_sample *= 2;
    for (std::size_t player = 0; player < standings.size(); ++player) {
        std::vector<std::int64_t>& scores = samples_.scores[player];
        std::vector<std::int64_t>& times = samples_.slowest_us[player];
        for (std::size_t kept = 1; 2 * kept < scores.size(); ++kept) {
            scores[kept] = scores[2 * kept];
            times[kept] = std::max(times[2 * kept - 1], times[2 * kept]);
        }
        scores.resize((scores.size() + 1) / 2);
        times.resize(scores.size());
    }
}

tui::Courses SnapshotBuilder::courses(const Match& match) const {
    tui::Courses courses = samples_;
    courses.last_turn = match.world().progress().turns_played;
    if (courses.last_turn % courses.turns_per_sample != 0) {
        const std::vector<worlds::Standing> standings = match.world().standings();
        for (std::size_t player = 0; player < standings.size(); ++player) {
            courses.scores[player].push_back(standings[player].score);
            courses.slowest_us[player].push_back(slowest_us_[player]);
        }
    }
    if (!timed_) courses.slowest_us.clear();
    return courses;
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
    snapshot.players = players(match, snapshot.courses);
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

std::vector<tui::Snapshot::Player> SnapshotBuilder::players(const Match& match, const tui::Courses& courses) const {
    const std::vector<worlds::Standing> standings = standings_to_show(match);
    std::vector<tui::Snapshot::Player> result;
    for (std::size_t id = 0; id < standings.size(); ++id) {
        const Tally& tally = match.tallies()[id];
        result.push_back({match.setup().names[id].substr(0, max_text_bytes), standings[id], courses.scores[id],
                          tally.status, tally.skips, tally.errors, tally.mean_ms()});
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
