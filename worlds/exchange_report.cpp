#include "worlds/exchange_report.hpp"

#include "support/text.hpp"

#include <array>

namespace worlds {
namespace {

// A flood of bad commands is counted whole, but must not fill the memory with explanations.
constexpr std::int64_t max_explained_refusals = 20;

} // namespace

std::string_view name_of(Status status) {
    constexpr std::array names{"ok", "crashed", "timed_out", "disqualified"};
    return names.at(static_cast<std::size_t>(status));
}

void ExchangeReport::clear() {
    events_.clear();
    dismissals_.clear();
    for (Refusals& refusals : refusals_) {
        refusals.count = 0;
        refusals.first.clear();
    }
}

void ExchangeReport::refuse(SeatId seat, std::string_view command, std::string_view reason) {
    const bool explained = ++refusals_[seat].count <= max_explained_refusals && narrating_;
    if (was_refused_[seat] && !explained) return;
    std::string text =
        command.data() == nullptr ? std::string(reason) : support::excerpt(command).append(": ").append(reason);
    if (!was_refused_[seat]) refusals_[seat].first = text;
    was_refused_[seat] = true;
    if (narrating_) add({refusal_kind, Weight::minor, {seat}, std::move(text)});
}

void ExchangeReport::add(Event event) {
    event.seat = event.subject.seat;
    event.text = event.sentence(event.subject.name, event.object.name);
    events_.push_back(std::move(event));
}

} // namespace worlds
