// How a member takes part in its squad's meetings, and finds its squad again when it has missed one.

#include "bots/eight_d/champion/champion.hpp"

namespace bots::champion {

void Champion::follow(Orders orders) {
    orders_ = std::move(orders);
    progress_ = {.variety = static_cast<unsigned>(random_() % 256)};
}

/// The last label of a meeting stays in its hub, where it tells latecomers what the squad went on to do.
void Champion::read_labels() {
    for (const Direction direction : directions) {
        const auto* const block = seen_->sees<wire::Block>(direction);
        const Cell cell = known_.here() + direction;
        const std::optional<Message> message =
            block != nullptr ? read_message(block->label, squad_.team, cell, *rules_) : std::nullopt;
        if (!message || message->squad != squad_.number || message->written <= newest_message_ ||
            message->written >= now())
            continue;
        // A straggler's label must not draw it away from a larger group.
        if (cell != orders_.hub && message->members.size() <= orders_.members.size()) continue;

        known_.learn(*message);
        if (now() >= message->in_force_from()) {
            newest_message_ = message->written;
            follow(orders_from(*rules_, squad_, *message));
        } else {
            if (cell != orders_.hub) orders_.task = Orders::Task::gather;
            orders_.hub = cell;
            orders_.opens = std::min(orders_.opens, now());
            orders_.deadline = message->deadline;
            orders_.expected = std::max(orders_.expected, message->expected);
            progress_.heard = message;
        }
    }
}

/// A meeting that leaves no label has failed: an enemy strikes at the hub, or stands in it. A latecomer holds its own.
void Champion::watch_the_deadline() {
    constexpr int turns_for_a_fair_try = 4;
    constexpr Turn turns_to_catch_up = 60;
    const auto is_sitting_there = [&](const auto& entry) {
        const auto& [cell, sighting] = entry;
        const bool is_near = distance(cell, orders_.hub) <= (orders_.task == Orders::Task::approach ? 1 : 0);
        // One that has just been met may yet follow.
        return is_near && ((sighting.kind == Sighting::Kind::sitting && now() > sighting.turn + 1) ||
                           (sighting.kind == Sighting::Kind::surrounded && sighting.turn > orders_.given));
    };
    const bool is_hub_taken = std::ranges::any_of(known_.sightings(), is_sitting_there);
    if (!is_hub_taken && now() < orders_.deadline) return;
    const bool is_at_hub = distance(known_.here(), orders_.hub) == 1;
    const bool is_hopeless =
        !rules_->is_safe(orders_.hub, now()) || (rules_->zone && now() > orders_.deadline + turns_to_catch_up);
    if (is_hub_taken || is_hopeless || (is_at_hub && progress_.turns_in_meeting >= turns_for_a_fair_try)) {
        if (orders_.hub == rules_->centre() && std::ranges::count(known_.threats(), orders_.hub) == 0)
            known_.learn(orders_.hub, {Sighting::Kind::surrounded, now()});
        follow(fallback_orders(*rules_, squad_, orders_, now()));
    } else if (is_at_hub) {
        orders_.deadline = now() + meeting_turns(orders_.expected);
        progress_.heard.reset();
    }
}

/// Those whom the label lacks dig it out, and then all try to write it anew. One of them gets there first.
Champion::Answer Champion::speak(Direction to_hub) {
    ++progress_.turns_in_meeting;
    const std::optional<Message>& heard = progress_.heard;
    if (heard && heard->includes(seen_->id) && seen_->is_filled(to_hub)) return std::nullopt;
    if (seen_->is_filled(to_hub)) return now() + 2 <= orders_.deadline ? Answer(wire::Attack{to_hub}) : std::nullopt;
    // Those who have spoken give way to the others, but try again if an enemy has wiped their words out.
    const bool has_spoken = heard && heard->includes(seen_->id);
    if (!seen_->is_air(to_hub) || (has_spoken && known_.opened_on(to_hub) == now())) return std::nullopt;

    Message message{orders_.hub, squad_.number, now(), orders_.deadline, orders_.expected, known_.last_visit()};
    message.kills = known_.kills();
    if (heard) message.members = heard->members;
    if (!has_spoken) message.members.push_back({seen_->id, seen_->request.health});
    if (orders_.hub == rules_->centre()) known_.learn(orders_.hub, {Sighting::Kind::empty, now()});
    message.sightings = known_.sightings();
    label_ = label_of(message, squad_.team);
    return wire::Place{to_hub, label_};
}

} // namespace bots::champion
