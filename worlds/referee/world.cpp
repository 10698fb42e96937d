#include "worlds/referee/world.hpp"

#include "worlds/ranking.hpp"
#include "worlds/seating.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace worlds::referee {

namespace wire = protocol::referee;

namespace {

void add_lines(Hash& hash, const protocol::Lines& lines) {
    for (std::size_t line = 0; line < lines.size(); ++line) hash.add_text(lines[line]);
}

} // namespace

World::World(const Setup& setup, bool drops_late_bots)
    : names_(setup.names), turn_limit_(setup.turn_limit.value_or(max_turn_limit)), drops_late_bots_(drops_late_bots),
      scores_(names_.size()), dropped_(names_.size()), untils_(names_.size()) {}

std::vector<PlayerId> World::seating() const { return one_seat_each(names_.size()); }

void World::offer(std::span<Offer> offers) {
    std::ranges::fill(untils_, std::nullopt);
    for (const auto& [player, send, lines, until] : message_.asks) {
        (lines == 0 ? offers[player].notices : offers[player].requests) = send;
        offers[player].answers_owed = lines;
        digest_.add(player, lines).add_text(send);
        offers[player].until = untils_[player] = until;
        if (until) digest_.add_text(*until);
    }
    if (opening_ == 0 && std::ranges::any_of(message_.asks, [](const auto& ask) { return ask.lines > 0; }))
        opening_ = digest_.value();
}

void World::hear_referee(std::string_view message) {
    if (phase_ == Phase::closing) return;
    message_ = wire::parse_message(message, static_cast<int>(names_.size()));
    if (!message_.end && phase_ == Phase::turn && turns_played_ + 1 >= turn_limit_)
        throw wire::BadMessage(R"(the message has no "end", though the referee was told "last": true)");
}

void World::resolve(std::span<const Reply> replies, ExchangeReport& report) {
    if (phase_ == Phase::closing) {
        phase_ = Phase::over;
        return;
    }
    if (phase_ == Phase::turn) ++turns_played_;
    take_replies(replies, report);
    take_remarks(report);
    if (!message_.scores.empty()) scores_ = message_.scores;
    for (const auto& metric : message_.metrics)
        std::visit([&](const auto& value) { set_metric(metrics_, metric.first, value); }, metric.second);
    if (message_.picture) {
        if (message_.picture->legend) legend_ = std::make_shared<wire::Legend>(*message_.picture->legend);
        picture_ = std::make_shared<wire::Sketch>(*std::exchange(message_.picture, std::nullopt));
    }
    phase_ = message_.end ? Phase::closing : Phase::turn;
    if (!message_.end) return;
    end_ = message_.end->empty() ? "finished" : *message_.end;
    digest_.add_text(end_);
    for (const Standing& standing : standings())
        digest_.add(standing.rank, standing.score, std::bit_cast<std::uint64_t>(standing.fraction + 0.0));
}

void World::take_replies(std::span<const Reply> replies, ExchangeReport& report) {
    for (SeatId seat = 0; seat < std::ssize(replies); ++seat) {
        const auto& [attendance, lines] = replies[seat];
        digest_.add(static_cast<int>(attendance));
        if (untils_[seat])
            add_lines(digest_, protocol::compared_part(lines, *untils_[seat]));
        else
            add_lines(digest_, lines);
        if (!drops_late_bots_ || attendance == Attendance::answered || dropped_[seat]) continue;
        dropped_[seat] = true;
        if (attendance != Attendance::gone)
            report.dismiss(seat, Status::timed_out,
                           fmt::format("turn {}: seat {} gave no answer in time, which this game does not allow. Flush "
                                       "every answer, or raise --timeout.",
                                       turns_played_, seat));
    }
}

void World::take_remarks(ExchangeReport& report) {
    constexpr std::size_t max_event_kinds = 64;
    for (const wire::Remark& refusal : message_.refusals) report.refuse(refusal.player.value_or(0), {}, refusal.text);
    for (const wire::Remark& dismissal : message_.dismissals)
        report.dismiss(dismissal.player.value_or(0), dismissal.crashed ? Status::crashed : Status::disqualified,
                       fmt::format("turn {}: {}", turns_played_, dismissal.text));
    if (!report.narrating()) return;
    for (const wire::Remark& remark : message_.events) {
        const bool usable = remark.kind != refusal_kind &&
                            (event_kinds_->size() < max_event_kinds || event_kinds_->contains(remark.kind));
        report.tell([&] {
            return Event{.kind = usable ? std::string_view(*event_kinds_->insert(remark.kind).first) : "event",
                         .subject = remark.player ? Party{*remark.player, {}, names_[*remark.player]} : Party{},
                         .deed = remark.text.empty() ? remark.kind : remark.text};
        });
    }
}

std::vector<Standing> World::standings() const {
    std::vector<std::pair<bool, double>> merits;
    for (std::size_t player = 0; player < names_.size(); ++player) {
        const double merit = message_.ranks.empty() ? scores_[player] : -message_.ranks[player];
        merits.emplace_back(!dropped_[player], dropped_[player] ? 0 : merit);
    }
    std::vector<Standing> standings;
    for (const double score : scores_)
        standings.push_back({rank_among(merits, merits[standings.size()]), static_cast<std::int64_t>(score),
                             score - std::trunc(score)});
    return standings;
}

} // namespace worlds::referee
