#include "worlds/eight_d/world.hpp"

#include "support/text.hpp"
#include "worlds/marks.hpp"
#include "worlds/ranking.hpp"

#include <tuple>

namespace worlds::eight_d {

namespace wire = protocol::eight_d;

World::World(const Setup& setup, const Start& start, Random random)
    : side_(static_cast<int>(setup.settings.integer("side"))),
      damage_min_(static_cast<int>(setup.settings.integer("damage_min"))),
      damage_max_(static_cast<int>(setup.settings.integer("damage_max"))),
      starting_health_(setup.settings.integer("health")), turn_limit_(setup.turn_limit.value_or(max_turn_limit)),
      random_(random), terrain_(setup.seed, setup.settings.real("fill"), setup.settings.real("bonuses")),
      teams_(setup.names.size()) {
    digest_.add(setup.seed, side_);
    if (is_contest(setup)) digest_.add(zone_.emplace(side_, turn_limit_).interval());
    for (const auto& [team, at, health] : start.bots) {
        const auto id = static_cast<SeatId>(bots_.size());
        bots_.push_back({fmt::format("{}#{}", setup.names[team], id), team, at, health, health});
        wire::append_greeting(bots_.back().notices, team, id);
        occupants_[at.packed] = id;
        terrain_.set(at, Matter::air);
        ++teams_[team].living;
        digest_.add(team, at.packed, health);
    }
    for (const auto& [at, label] : start.cells) {
        if (!label)
            terrain_.set(at, Matter::air);
        else if (*label == Terrain::rock_label)
            terrain_.set(at, Matter::rock);
        else if (*label == Terrain::health_label)
            terrain_.set(at, Matter::health_bonus);
        else if (*label == Terrain::damage_label)
            terrain_.set(at, Matter::damage_bonus);
        else
            terrain_.place(at, *label, std::nullopt);
    }
}

std::vector<PlayerId> World::seating() const {
    std::vector<PlayerId> teams(bots_.size());
    std::ranges::transform(bots_, teams.begin(), &Bot::team);
    return teams;
}

std::optional<SeatId> World::occupant(Position position) const {
    const auto found = occupants_.find(position.packed);
    return found == occupants_.end() ? std::nullopt : std::optional(found->second);
}

/// A bot never learns where it is, so it says `here`, or gives the steps to the cell: `I+`, `I+I+K-`.
std::optional<Coordinates> World::take_cell(SeatId seat, std::string_view& words) const {
    std::string_view steps = take_word(words);
    if (steps.empty()) return std::nullopt;
    Coordinates cell = bots_[seat].at.coordinates();
    if (support::equal_ignoring_case(steps, "here")) return cell;
    for (; !steps.empty(); steps.remove_prefix(2)) {
        const std::optional<Direction> step = wire::parse_direction(steps.substr(0, 2));
        if (!step) return std::nullopt;
        cell.values[step->axis()] += step->sign();
    }
    const bool inside =
        std::ranges::all_of(cell, [&](int coordinate) { return coordinate >= 0 && coordinate < side_; });
    return inside ? std::optional(cell) : std::nullopt;
}

wire::Sight World::sight(Position position) const {
    if (const Cell cell = terrain_.at(position); cell.matter != Matter::air) return wire::Block{cell.label};
    if (const auto id = occupant(position)) return wire::SeenBot{bots_[*id].team, bots_[*id].health};
    return wire::Air{};
}

void World::offer(std::span<Offer> offers) {
    for (std::size_t id = 0; id < bots_.size(); ++id) {
        Bot& bot = bots_[id];
        offers[id].notices.swap(bot.notices);
        if (progress_.phase != Phase::turn || !bot.alive()) continue;
        append_request(offers[id].requests, bot);
        offers[id].answers_owed = 1;
    }
}

void World::append_request(std::string& text, const Bot& bot) const {
    wire::RequestWriter request(text);
    for (int index = 0; index < wire::direction_count; ++index) {
        const Direction direction{index};
        const int coordinate = bot.at[direction.axis()] + direction.sign();
        const bool inside = static_cast<unsigned>(coordinate) < static_cast<unsigned>(side_);
        const Position next = bot.at.with(direction.axis(), coordinate & max_side);
        if ((terrain_.may_be_special(next) || occupants_.contains(next.packed)) && inside)
            request.add(direction, sight(next));
        else
            request.add_plain(direction, inside, terrain_.began_filled(next));
    }
    request.finish(bot.health);
}

void World::resolve(std::span<const Reply> replies, ExchangeReport& report) {
    if (progress_.phase == Phase::turn)
        play_turn(replies, report);
    else
        progress_.phase = progress_.phase == Phase::opening ? Phase::turn : Phase::over;
}

void World::play_turn(std::span<const Reply> replies, ExchangeReport& report) {
    ++progress_.turns_played;
    if (zone_) announce_closing(report);
    order_.clear();
    for (SeatId id = 0; id < std::ssize(bots_); ++id) {
        if (!bots_[id].alive()) continue;
        if (replies[id].attendance == Attendance::gone)
            remove(id);
        else
            order_.push_back(id);
    }
    random_.shuffle(order_);
    for (const SeatId id : order_) {
        if (!bots_[id].alive()) continue;
        if (replies[id].attendance == Attendance::late)
            bots_[id].notices += wire::error_notice;
        else if (!replies[id].lines.empty())
            carry_out(id, replies[id].lines[0], report);
    }
    if (zone_) burn_outsiders(report);
    for (const SeatId id : order_) digest_.add(id, bots_[id].at.packed, bots_[id].health);
    decide_end();
}

void World::announce_closing(ExchangeReport& report) const {
    const std::optional<SafeZone::Closing> closing = zone_->closing_after(progress_.turns_played - 1);
    if (!closing || closing->turn != progress_.turns_played) return;
    const int low = zone_->centre() - closing->radius;
    const int high = zone_->centre() + closing->radius;
    report.tell([&] {
        return Event{.kind = "closing",
                     .deed = fmt::format("the safe zone closes to {} = {}", wire::axis_letter(closing->axis),
                                         low == high ? fmt::to_string(low) : fmt::format("{} to {}", low, high)),
                     .facts = {{"axis", closing->axis}, {"low", low}, {"high", high}}};
    });
}

/// One at a time in the turn's order, and no further once a team has won, so that burning never makes a draw.
void World::burn_outsiders(ExchangeReport& report) {
    for (const SeatId id : order_) {
        Bot& bot = bots_[id];
        if (!bot.alive() || zone_->contains(bot.at, progress_.turns_played)) continue;
        if (is_decided()) return;
        const std::int64_t damage = SafeZone::burn_damage(bot.peak_health);
        bot.health -= damage;
        bot.burned_on = progress_.turns_played;
        teams_[bot.team].counts.add(Figure::burns);
        report.tell([&] {
            Event burn = event_of("burn", Weight::unlisted, id, fmt::format("burns for {}", damage));
            burn.facts = {{"damage", damage}};
            return burn;
        });
        if (bot.health >= 0) continue;
        teams_[bot.team].counts.add(Figure::deaths_by_burning);
        kill(id, report);
        report.tell([&] { return event_of("death", Weight::major, id, "dies outside the safe zone"); });
    }
}

void World::kill(SeatId id, ExchangeReport& report) {
    remove(id);
    bots_[id].notices += wire::died_notice;
    report.dismiss(id);
}

void World::remove(SeatId id) {
    Bot& bot = bots_[id];
    bot.left_on = progress_.turns_played;
    occupants_.erase(bot.at.packed);
    --teams_[bot.team].living;
    teams_[bot.team].last_loss = progress_.turns_played;
    digest_.add(id, progress_.turns_played);
}

bool World::is_decided() const {
    const auto standing = std::ranges::count_if(teams_, [](const Team& team) { return team.living > 0; });
    return standing <= (teams_.size() == 1 ? 0 : 1);
}

void World::decide_end() {
    if (is_decided()) {
        progress_.end = "last_standing";
        for (Bot& bot : bots_)
            if (bot.alive()) bot.notices += wire::win_notice;
    } else if (progress_.turns_played == turn_limit_) {
        progress_.end = "turn_limit";
    }
    if (!progress_.end.empty()) progress_.phase = Phase::closing;
}

std::vector<Standing> World::standings() const {
    std::vector<std::int64_t> health(teams_.size());
    for (const Bot& bot : bots_)
        if (bot.alive()) health[bot.team] += bot.health;

    std::vector<std::tuple<int, std::int64_t, Turn>> merits;
    for (std::size_t id = 0; id < teams_.size(); ++id)
        merits.emplace_back(teams_[id].living, health[id], teams_[id].living == 0 ? teams_[id].last_loss : 0);

    std::vector<Standing> result;
    for (std::size_t id = 0; id < teams_.size(); ++id) result.push_back({rank_among(merits, merits[id]), health[id]});
    return result;
}

} // namespace worlds::eight_d
