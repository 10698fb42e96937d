#include "bots/eight_d/champion/orders.hpp"

namespace bots::champion {
namespace {

constexpr Turn turns_to_build_walls = 10;
constexpr Turn turns_between_meetings = 32;
constexpr Turn turns_to_break_in = 3;
/// With fewer open axes the zone is so crowded that a bot which leaves its post runs into an enemy.
constexpr int least_axes_to_scout = 5;
constexpr int least_axes_to_raid = 4;

class Planner {
public:
    Planner(const Rules& rules, const Squad& squad, const Message& message)
        : rules_(&rules), squad_(&squad), message_(&message), now_(message.in_force_from()), fit_(message.members) {
        for (const auto& [cell, sighting] : message.sightings)
            if (sighting.kind == Sighting::Kind::sitting && rules.is_safe(cell, now_)) sitters_.push_back(cell);
        std::erase_if(fit_, [&](const Message::Member& member) { return rules.is_wounded(member.health); });
    }

    Orders plan() const {
        using enum Orders::Task;
        const Cell centre = rules_->centre();
        const int open_axes = rules_->open_axes(now_ + hub_lasts);
        const bool is_at_centre = message_->hub == centre;
        const bool can_go_out = std::ssize(fit_) >= (wins_by_waiting() ? squad_->size() : std::min(2, squad_->size()));

        if (can_go_out && !is_at_centre && sitters_.empty() &&
            !suspect_posts(*rules_, message_->sightings, now_).empty())
            return scouting(scout_centre, distance(message_->hub, centre) + 6);
        const std::optional<Cell> target = best_target();
        if (target && (open_axes >= least_axes_to_raid || !is_at_centre) && (can_go_out || !wins_by_waiting()))
            return raid_on(*target, rally_for(*target));
        const bool is_centre_free =
            std::ranges::none_of(sitters_, [&](const Cell& cell) { return distance(cell, centre) <= 1; });
        if (squad_->number == 0 && !is_at_centre && is_centre_free && (is_quiet() || open_axes < least_axes_to_raid)) {
            Orders orders = meeting(approach, centre, now_);
            orders.deadline += 4; // For the pauses on the way.
            return orders;
        }
        if (is_quiet() && can_go_out && open_axes >= least_axes_to_scout)
            return scouting(scout_corners, rules_->open_axes(now_) * (rules_->side / 2));
        return meeting(hold, lasting_hub(), now_ + turns_between_meetings);
    }

private:
    /// Under the original rules, the team with most bots wins at the turn limit.
    bool wins_by_waiting() const {
        const auto lost = squad_->size() - std::ssize(message_->members);
        return !rules_->zone && std::ssize(message_->kills) >= (lost + 1) * (rules_->players - 1);
    }

    /// While enemies come by themselves, a trap beats going to look for them. The zone leaves little time to wait.
    bool is_quiet() const {
        const Turn patience = !rules_->zone ? 200 : message_->last_visit > 0 ? 60 : 0;
        return now_ - message_->last_visit > patience && !wins_by_waiting();
    }

    Orders meeting(Orders::Task task, const Cell& hub, Turn opens) const {
        Orders orders{.task = task, .given = now_, .hub = hub, .opens = opens};
        for (const Message::Member& member : message_->members) orders.members.push_back(member.id);
        orders.expected = static_cast<int>(orders.members.size());
        orders.deadline =
            std::max(opens, now_ + travel_turns(distance(message_->hub, hub))) + meeting_turns(orders.expected);
        return orders;
    }

    Orders scouting(Orders::Task task, int steps) const {
        Orders orders = meeting(task, lasting_hub(), now_ + 2 * travel_turns(steps));
        orders.back_by = orders.opens;
        // News of the centre does not keep, so that meeting begins once all have had time to leave.
        if (task == Orders::Task::scout_centre) orders.opens = now_ + 4;
        return orders;
    }

    Cell lasting_hub() const {
        return rules_->is_safe(message_->hub, now_ + hub_lasts) ? message_->hub : camp_of(*rules_, *squad_, now_);
    }

    /// The wounded stay behind if three others can go, since a defender hits the weakest.
    const std::vector<Message::Member>& raiders() const { return fit_.size() >= 3 ? fit_ : message_->members; }

    /// A weak one, with few others near it, that the zone will not move first.
    std::optional<Cell> best_target() const {
        std::optional<Cell> best;
        double least_cost = 0;
        for (const Cell& cell : sitters_) {
            if (!rules_->is_safe(cell, now_ + travel_turns(distance(message_->hub, cell) + 1) + 8)) continue;
            const double hits = rules_->hits_to_kill(message_->sightings.at(cell).health);
            if (raiders().size() == 1 && rules_->hits_to_kill(raiders()[0].health) < hits + 0.5) continue;
            const auto neighbours =
                std::ranges::count_if(sitters_, [&](const Cell& other) { return distance(other, cell) <= 2; });
            const double cost = hits + 0.2 * static_cast<double>(neighbours) + 0.1 * distance(cell, message_->hub);
            if (best && cost >= least_cost) continue;
            best = cell;
            least_cost = cost;
        }
        return best;
    }

    /// Near enough to the target for one raid to follow another quickly, and out of reach of those around it.
    Cell rally_for(const Cell& target) const {
        constexpr int rally_steps = 5;
        if (distance(message_->hub, target) <= rally_steps + 1 || (rules_->zone && message_->hub == rules_->centre()))
            return lasting_hub();
        Cell rally = target;
        while (distance(rally, target) < rally_steps) rally = rally + step_between(rally, message_->hub);
        return rules_->is_safe(rally, now_ + 2 * hub_lasts) ? rally : lasting_hub();
    }

    /// How much is to be feared in a cell next to the target from anything but the target.
    int risk_of(const Cell& entry, const Cell& target, Turn strike) const {
        int risk = distance(entry, message_->hub) + (rules_->is_safe(entry, strike + 2) ? 0 : 6);
        for (const Cell& sitter : sitters_)
            if (sitter != target && distance(sitter, entry) <= 1) risk += 100;
        // Enemies gather around the centre, so the cells there count as taken until somebody has seen them.
        for (const Direction direction : directions) {
            const Cell post = rules_->centre() + direction;
            if (distance(post, entry) <= 1 && rules_->is_safe(post, strike) && !message_->sightings.contains(post))
                risk += 10;
        }
        return risk;
    }

    Orders raid_on(const Cell& target, const Cell& rally) const {
        const Turn strike = now_ + travel_turns(distance(message_->hub, target)) + turns_to_break_in;
        std::vector<std::pair<int, int>> sides;
        for (const Direction side : directions)
            if (const Cell entry = target + side; rules_->is_inside(entry) && entry != rules_->centre())
                sides.emplace_back(risk_of(entry, target, strike), side.index);
        std::ranges::sort(sides);

        Orders orders = meeting(Orders::Task::raid, rally, strike + 2);
        orders.target = target;
        orders.strike = strike;
        orders.deadline = orders.opens + travel_turns(distance(target, rally)) + meeting_turns(orders.expected);
        const std::vector<Message::Member>& all = raiders();
        for (std::size_t index = 0; index < std::min(all.size(), sides.size()); ++index)
            orders.entries.push_back({all[index].id, {sides[index].second}});
        return orders;
    }

    const Rules* rules_;
    const Squad* squad_;
    const Message* message_;
    Turn now_;
    std::vector<Message::Member> fit_;
    std::vector<Cell> sitters_;
};

} // namespace

/// Not at the centre, where teams that rush there fight one to one, and chance decides.
Orders first_orders(const Rules& rules, const Squad& squad) {
    // In a world of side 3 or less, the first request shows the position.
    const int steps_to_locate = rules.side <= 3 ? 0 : axis_count * rules.side / 2;
    const Turn arrival = travel_turns(steps_to_locate + axis_count * (rules.side / 2) + 2);
    const Turn opens = arrival + turns_to_build_walls;
    return {.task = Orders::Task::hold,
            .members = squad.ids,
            .hub = camp_of(rules, squad, opens),
            .opens = opens,
            .deadline = opens + meeting_turns(squad.size()),
            .expected = squad.size()};
}

Orders fallback_orders(const Rules& rules, const Squad& squad, const Orders& failed, Turn now) {
    Orders orders{.given = now,
                  .members = failed.members,
                  .hub = camp_of(rules, squad, failed.deadline),
                  .expected = failed.expected};
    if (orders.hub == failed.hub) orders.hub = camp_of(rules, squad, failed.deadline, failed.deadline);
    orders.deadline = std::max(now, failed.deadline) + travel_turns(distance(failed.hub, orders.hub)) +
                      meeting_turns(orders.expected);
    return orders;
}

Orders orders_from(const Rules& rules, const Squad& squad, const Message& message) {
    return Planner(rules, squad, message).plan();
}

} // namespace bots::champion
