#include "arena/match/match.hpp"

#include "support/bad_input.hpp"

#include <algorithm>

namespace arena {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

std::unique_ptr<worlds::World> create_world(const worlds::Rules& rules, worlds::Setup& setup) {
    if (!rules.takes(static_cast<int>(setup.names.size())))
        throw support::BadInput("{} takes {} players, not {}", rules.name, rules.players_text(), setup.names.size());
    setup.rules_version = setup.rules_version.value_or(rules.version);
    if (setup.rules_version > rules.version)
        throw support::BadInput("version {} of the rules of {} is newer than this arena, which plays up to version {}",
                                *setup.rules_version, rules.name, rules.version);
    setup.turn_limit_given = setup.turn_limit.has_value();
    return rules.create(setup);
}

} // namespace

double Tally::mean_ms() const {
    return timed_turns == 0 ? 0 : Milliseconds(total_time).count() / static_cast<double>(timed_turns);
}

double Tally::max_ms() const { return Milliseconds(max_time).count(); }

Match::Match(const worlds::Rules& rules, worlds::Setup setup)
    : rules_(&rules), world_(create_world(rules, setup)),
      setup_(std::make_shared<const worlds::Setup>(std::move(setup))), seating_(world_->seating()),
      presence_(seating_.size()), tallies_(setup_->names.size()), report_(seating_.size()), notes_(seating_.size()) {
    exchange_.offers.resize(seating_.size());
    exchange_.deliveries.resize(seating_.size());
    exchange_.replies.resize(seating_.size());
}

void Match::step(Answerer& answerer) {
    prepare_exchange();
    world_->offer(exchange_.offers);
    answerer.answer(exchange_);
    report_.clear();
    for (const worlds::Departure& fault : exchange_.faults) {
        blame(fault);
        if (Tally& tally = tallies_[seating_[fault.seat]]; tally.detail.empty()) tally.detail = fault.detail; // A note.
    }
    for (SeatId seat = 0; report_.narrating() && seat < std::ssize(seating_); ++seat)
        notes_[seat] = notes_in(exchange_.deliveries[seat].log, *world_, seat);
    world_->hear_referee(exchange_.referee_message);
    world_->resolve(exchange_.replies, report_);

    for (SeatId seat = 0; seat < std::ssize(seating_); ++seat) count(seat);
    for (const worlds::Departure& dismissal : report_.dismissals()) {
        if (presence_[dismissal.seat] != Presence::playing) continue;
        presence_[dismissal.seat] = Presence::dismissed;
        blame(dismissal);
    }
}

void Match::prepare_exchange() {
    const worlds::Progress progress = world_->progress();
    exchange_.phase = progress.phase;
    exchange_.turn = progress.turns_played + (progress.phase == Phase::turn ? 1 : 0);
    exchange_.faults.clear();
    exchange_.referee_message.clear();
    for (std::size_t seat = 0; seat < seating_.size(); ++seat) {
        worlds::Offer& offer = exchange_.offers[seat];
        offer.notices.clear();
        offer.requests.clear();
        offer.answers_owed = 0;
        offer.until.reset();
        const Presence presence = presence_[seat];
        exchange_.deliveries[seat] = {.present = presence != Presence::gone,
                                      .leaving = presence == Presence::dismissed};
        exchange_.replies[seat].attendance = presence == Presence::playing ? Attendance::answered : Attendance::gone;
        exchange_.replies[seat].lines.clear();
    }
}

void Match::count(SeatId seat) {
    Tally& tally = tallies_[seating_[seat]];
    const Attendance attendance = exchange_.replies[seat].attendance;
    if (attendance == Attendance::gone) presence_[seat] = Presence::gone;

    const worlds::ExchangeReport::Refusals& refusals = report_.refusals(seat);
    tally.errors += refusals.count;
    if (tally.first_error.empty() && !refusals.first.empty())
        tally.first_error = fmt::format("turn {}: {}", exchange_.turn, refusals.first);

    if (exchange_.phase != Phase::turn) return;
    if (attendance == Attendance::late || attendance == Attendance::busy) ++tally.skips;
    if (attendance == Attendance::late)
        report_.tell([&] {
            return worlds::Event{
                .kind = "late", .subject = {seat, {}, setup_->names[seating_[seat]]}, .deed = "is late"};
        });
    if (const Delivery& delivery = exchange_.deliveries[seat]; delivery.asked) {
        if (!exchange_.replies[seat].lines.empty()) ++tally.answered_turns;
        ++tally.timed_turns;
        tally.total_time +=
            std::min(delivery.elapsed, Duration::max() - tally.total_time); // A replay may claim any times.
        tally.max_time = std::max(tally.max_time, delivery.elapsed);
    }
}

void Match::blame(const worlds::Departure& departure) {
    if (departure.status == Status::ok) return;
    const PlayerId player = seating_[departure.seat];
    const std::string_view first_line = std::string_view(departure.detail).substr(0, departure.detail.find('\n'));
    report_.tell([&] {
        return worlds::Event{worlds::fault_kind,
                             worlds::Weight::major,
                             {departure.seat, {}, setup_->names[player]},
                             fmt::format("{}: {}", name_of(departure.status), first_line)};
    });
    if (Tally& tally = tallies_[player]; tally.status == Status::ok) {
        tally.status = departure.status;
        tally.detail = departure.detail;
    }
}

void play(Match& match, Answerer& answerer, std::span<Spectator* const> spectators) {
    while (!match.over()) {
        match.narrate(std::ranges::any_of(spectators, &Spectator::wants_events));
        match.step(answerer);
        for (Spectator* spectator : spectators) spectator->after_exchange(match);
    }
}

} // namespace arena
