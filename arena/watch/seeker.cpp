#include "arena/watch/seeker.hpp"

#include <malloc.h>

#include <numeric>

// Null unless a sanitizer has put its own allocator in the place of malloc's.
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizers' name.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace arena {
namespace {

/// The allocator is asked, so that no world has to know its own size.
std::size_t heap_bytes() {
    if (__sanitizer_get_current_allocated_bytes != nullptr) return __sanitizer_get_current_allocated_bytes();
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void follow(SnapshotBuilder& builder, const Match& match) {
    builder.observe(match);
    builder.note_exchanges(match);
}

} // namespace

Seeker::Seeker(const Recording& recording, CheckpointBudget budget)
    : playback_(recording), budget_(budget), now_{recording.start(), SnapshotBuilder(recording.start())},
      stride_(static_cast<Turn>(recording.exchange_count() / budget.count + 1)) {
    now_.match.narrate(true);
    outline_.has_log = recording.has_stderr();
    outline_.courses = now_.builder.courses(now_.match);
    checkpoints_.reserve(budget.count + 1);
    checkpoints_.push_back({now_});
    result_ = play_through(recording, std::array<Spectator*, 1>{this});
    now_ = checkpoints_.front().moment;
    go_to(0);
}

void Seeker::after_exchange(const Match& match) {
    follow(now_.builder, match);
    note_highlight(outline_.highlights, match);
    if (!playback_.can_step(match)) outline_.courses = now_.builder.courses(match);
    if (match.exchange().phase != Phase::turn || match.exchange().turn != stride_ * std::ssize(checkpoints_)) return;
    const std::size_t before = heap_bytes();
    checkpoints_.push_back({{match, now_.builder}});
    checkpoints_.back().bytes = std::max(heap_bytes(), before) - before;
    const auto add = [](std::size_t sum, const Checkpoint& checkpoint) { return sum + checkpoint.bytes; };
    if (checkpoints_.size() > budget_.count) thin_out();
    while (std::accumulate(checkpoints_.begin(), checkpoints_.end(), std::size_t{0}, add) > budget_.bytes) thin_out();
}

void note_highlight(std::vector<tui::Outline::Highlight>& highlights, const Match& match) {
    const Turn turn = match.exchange().turn;
    for (const worlds::Event& event : match.report().events()) {
        const tui::Weight weight = event.weight;
        if (weight < tui::Weight::normal) continue;
        const tui::Outline::Highlight highlight{turn, event.seat,
                                                event.seat == worlds::no_seat ? -1 : match.seating()[event.seat],
                                                weight == tui::Weight::major};
        if (highlights.empty() || highlights.back().turn != turn)
            highlights.push_back(highlight);
        else if (highlight.major && !highlights.back().major)
            highlights.back() = highlight;
    }
}

void Seeker::catch_up() {
    go_to(last_turn());
    while (playback_.can_step(now_.match) && now_.match.world().progress().phase != Phase::closing) {
        now_.match.step(playback_);
        after_exchange(now_.match);
    }
    result_ = result_of(now_.match);
}

void Seeker::thin_out() {
    const std::size_t kept = (checkpoints_.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index) checkpoints_[index] = std::move(checkpoints_[2 * index]);
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(kept), checkpoints_.end());
    stride_ *= 2;
}

void Seeker::step(Moment& moment) {
    moment.match.step(playback_);
    follow(moment.builder, moment.match);
}

void Seeker::go_to(Turn turn) {
    const Turn nearest = std::min(turn / stride_, std::ssize(checkpoints_) - 1);
    if (turn < this->turn() || nearest * stride_ > this->turn() + 1) now_ = checkpoints_[nearest].moment;
    while (playback_.can_step(now_.match) &&
           (this->turn() < turn || now_.match.world().progress().phase == Phase::opening))
        step(now_);
}

tui::Snapshot Seeker::snapshot() {
    tui::Snapshot snapshot = now_.builder.build(now_.match);
    if (now_.match.world().progress().phase != Phase::closing || !playback_.can_step(now_.match)) return snapshot;
    // The last turn shows the result, but the seats' exchanges of that turn and not their farewells.
    Moment end = now_;
    step(end);
    tui::Snapshot last = end.builder.build(end.match);
    for (std::size_t seat = 0; seat < last.seats.size(); ++seat)
        snapshot.seats[seat].log = std::move(last.seats[seat].log);
    last.seats = std::move(snapshot.seats);
    return last;
}

} // namespace arena
