// What each 8D command does.

#include "support/overloaded.hpp"
#include "support/text.hpp"
#include "worlds/eight_d/world.hpp"

namespace worlds::eight_d {
namespace {

namespace wire = protocol::eight_d;

constexpr std::string_view outside = "the cell is outside the world";

std::size_t counted_bytes(std::string_view label) { return label.size() > World::short_label_bytes ? label.size() : 0; }

} // namespace

void World::carry_out(SeatId id, std::string_view line, ExchangeReport& report) {
    const Refusal refusal =
        std::visit(support::Overloaded{
                       [](const wire::Wait&) { return Refusal{}; },
                       [&](const wire::Move& command) { return move(id, command.direction, report); },
                       [&](const wire::Attack& command) { return attack(id, command.direction, report); },
                       [&](const wire::Look& command) { return look(id, command.direction); },
                       [&](const wire::Place& command) { return place(id, command, report); },
                       [](const wire::Malformed& command) { return command.reason; },
                   },
                   wire::parse_command(line));
    if (refusal.empty()) return;
    bots_[id].notices += wire::error_notice;
    report.refuse(id, line, refusal);
}

World::Refusal World::obstacle(std::optional<Position> target) const {
    if (!target) return outside;
    if (terrain_.at(*target).matter != Matter::air) return "the cell is filled";
    if (occupant(*target)) return "a bot is in the cell";
    return {};
}

World::Refusal World::move(SeatId id, Direction direction, ExchangeReport& report) {
    Bot& bot = bots_[id];
    const auto target = bot.at.stepped(direction, side_);
    if (const Refusal refusal = obstacle(target); !refusal.empty()) return refusal;
    report.tell(
        [&] { return event_of("move", Weight::unlisted, id, fmt::format("moves {}", direction.name()), target); });
    occupants_.erase(bot.at.packed);
    bot.at = *target;
    occupants_[bot.at.packed] = id;
    return {};
}

World::Refusal World::look(SeatId id, Direction direction) {
    const auto target = bots_[id].at.stepped(direction, side_, 2);
    if (!target) return "the cell two steps away is outside the world";
    wire::append_sight(bots_[id].notices, direction, sight(*target));
    return {};
}

World::Refusal World::place(SeatId id, const wire::Place& command, ExchangeReport& report) {
    const Bot& bot = bots_[id];
    const auto target = bot.at.stepped(command.direction, side_);
    if (const Refusal refusal = obstacle(target); !refusal.empty()) return refusal;
    std::size_t& held = teams_[bot.team].long_label_bytes;
    if (held + counted_bytes(command.label) > max_long_label_bytes_per_team)
        return "the team's long labels already take 16 MiB";
    held += counted_bytes(command.label);
    terrain_.place(*target, command.label, bot.team);
    digest_.add(target->packed).add_text(command.label);
    report.tell([&] {
        return event_of(
            "place", Weight::minor, id,
            fmt::format("places \"{}\" at {}", support::excerpt(command.label, 20), command.direction.name()), target);
    });
    return {};
}

World::Refusal World::attack(SeatId id, Direction direction, ExchangeReport& report) {
    const auto target = bots_[id].at.stepped(direction, side_);
    if (!target) return outside;
    if (const auto victim = occupant(*target))
        strike(id, *victim, report);
    else
        dig(id, direction, *target, report);
    return {};
}

void World::strike(SeatId id, SeatId victim_id, ExchangeReport& report) {
    Bot& bot = bots_[id];
    Bot& victim = bots_[victim_id];
    const std::int64_t damage = std::int64_t{random_.between(damage_min_, damage_max_)} * (bot.charged ? 2 : 1);
    bot.charged = false;
    victim.health -= damage;
    bot.dealt = Blow{progress_.turns_played, victim_id, damage};
    const bool hit_before = victim.taken && victim.taken->turn == progress_.turns_played;
    victim.taken = Blow{progress_.turns_played, id, damage + (hit_before ? victim.taken->damage : 0)};
    const bool friendly = bot.team == victim.team;
    report.tell([&] {
        Event hit = event_of("hit", Weight::normal, id, "hits", victim.at);
        hit.object = party_of(victim_id);
        if (friendly) hit.object.tag.insert(0, "its teammate ");
        hit.rest = fmt::format("for {}", damage);
        hit.facts = {{"target", victim_id}, {"damage", damage}, {"friendly", friendly ? 1 : 0}};
        return hit;
    });
    teams_[bot.team].counts.add(friendly ? Figure::hits_on_teammates : Figure::hits_given);
    if (!friendly) teams_[victim.team].counts.add(Figure::hits_taken);
    if (victim.health >= 0) return;
    teams_[bot.team].counts.add(friendly ? Figure::teammates_killed : Figure::kills);
    kill(victim_id, report);
    report.tell([&] {
        Event death = event_of("death", Weight::major, victim_id, "dies");
        death.facts = {{"by", id}};
        return death;
    });
}

void World::dig(SeatId id, Direction direction, Position target, ExchangeReport& report) {
    const Cell cell = terrain_.at(target);
    Bot& bot = bots_[id];
    if (cell.matter == Matter::air) {
        teams_[bot.team].counts.add(Figure::missed_blows);
        return report.tell([&] {
            return event_of("miss", Weight::minor, id, fmt::format("hits the air at {}", direction.name()), target);
        });
    }
    report.tell(
        [&] { return event_of("dig", Weight::unlisted, id, fmt::format("digs {}", direction.name()), target); });
    // Otherwise a bot could live outside the zone on bonuses alone.
    const bool heals =
        cell.matter == Matter::health_bonus && (!zone_ || zone_->contains(bot.at, progress_.turns_played));
    if (heals) bot.health += bonus_health;
    bot.peak_health = std::max(bot.peak_health, bot.health);
    if (cell.matter == Matter::damage_bonus) bot.charged = true;
    if (heals || cell.matter == Matter::damage_bonus)
        report.tell([&] { return event_of("bonus", Weight::normal, id, fmt::format("takes {}", cell.label), target); });
    if (cell.team) teams_[*cell.team].long_label_bytes -= counted_bytes(cell.label);
    terrain_.set(target, Matter::air);
    digest_.add(target.packed);
}

Event World::event_of(std::string_view kind, Weight weight, SeatId id, std::string deed,
                      std::optional<Position> target) const {
    return {.kind = kind,
            .weight = weight,
            .subject = party_of(id),
            .deed = std::move(deed),
            .at = bots_[id].at.coordinates(),
            .to = target ? target->coordinates() : Coordinates{}};
}

} // namespace worlds::eight_d
