#include "arena/watch/snapshot_builder.hpp"

#include "arena/match/result.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t max_text_bytes = 1024;
constexpr std::size_t max_events_of_a_kind = 48;
constexpr std::size_t max_samples = 128;

void append_bounded(std::string& text, std::string_view more) { text += more.substr(0, max_text_bytes - text.size()); }

} // namespace

SnapshotBuilder::SnapshotBuilder(const Match& match) : histories_(match.tallies().size()) {
    for (const PlayerId player : match.seating()) seats_.push_back({.player = player});
    sample_scores(match);
}

void SnapshotBuilder::observe(const Match& match) {
    const Exchange& exchange = match.exchange();
    for (const worlds::Event& event : match.report().events()) {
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
    if (exchange.phase == Phase::turn && exchange.turn % turns_per_sample_ == 0) sample_scores(match);
}

void SnapshotBuilder::sample_scores(const Match& match) {
    const std::vector<worlds::Standing> standings = match.world().standings();
    for (std::size_t player = 0; player < standings.size(); ++player)
        histories_[player].push_back(standings[player].score);
    if (histories_.front().size() <= max_samples) return;
    turns_per_sample_ *= 2;
    for (std::vector<std::int64_t>& history : histories_) {
        for (std::size_t kept = 0; 2 * kept < history.size(); ++kept) history[kept] = history[2 * kept];
        history.resize((history.size() + 1) / 2);
    }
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
                           .players = players(match),
                           .seats = seats_,
                           .events = events()};
    const Exchange& exchange = match.exchange();
    for (SeatId seat = 0; exchange.phase == Phase::turn && seat < std::ssize(seats_); ++seat) {
        if (seats_[seat].turn != exchange.turn || seats_[seat].attendance == Attendance::busy) continue;
        snapshot.seats[seat].requests = exchange.offers[seat].requests;
        snapshot.seats[seat].answers = exchange.replies[seat].lines;
    }
    for (SeatId seat = 0; stderr_of && seat < std::ssize(seats_); ++seat) {
        const std::string_view tail = stderr_of(seat);
        snapshot.seats[seat].stderr_tail = tail.substr(tail.size() - std::min(tail.size(), max_text_bytes));
    }
    return snapshot;
}

std::vector<tui::Snapshot::Player> SnapshotBuilder::players(const Match& match) const {
    const std::vector<worlds::Standing> standings = standings_to_show(match);
    std::vector<tui::Snapshot::Player> result;
    for (std::size_t id = 0; id < standings.size(); ++id) {
        const Tally& tally = match.tallies()[id];
        result.push_back({match.setup().names[id].substr(0, max_text_bytes), standings[id], histories_[id],
                          tally.status, tally.skips, tally.errors, tally.mean_ms()});
        result.back().history.push_back(standings[id].score);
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
