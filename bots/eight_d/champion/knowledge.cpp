#include "bots/eight_d/champion/knowledge.hpp"

#include "bots/eight_d/champion/message.hpp"

namespace bots::champion {
namespace {

constexpr std::size_t max_remembered_cells = 200'000;
constexpr std::size_t max_sightings = 64;
constexpr std::size_t max_enemy_walls = 256;
constexpr Turn passing_threat_lasts = 4;
constexpr Turn teammate_stays = 8;
/// An enemy may take this long to change its place.
constexpr Turn turns_to_move_in = 12;

template <typename Kind>
bool was_aimed(const wire::Command& command, Direction direction) {
    const auto* const aimed = std::get_if<Kind>(&command);
    return aimed != nullptr && aimed->direction == direction;
}

} // namespace

std::vector<Cell> suspect_posts(const Rules& rules, const Sightings& sightings, Turn now) {
    const auto centre = sightings.find(rules.centre());
    std::vector<Cell> posts;
    if (centre == sightings.end() || centre->second.kind != Sighting::Kind::surrounded) return posts;
    for (const Direction direction : directions) {
        const Cell post = rules.centre() + direction;
        const auto seen = sightings.find(post);
        if (rules.is_inside(post) && rules.is_safe(post, now) &&
            (seen == sightings.end() || seen->second.turn < centre->second.turn - turns_to_move_in))
            posts.push_back(post);
    }
    return posts;
}

void Knowledge::update(const Perception& seen, const Cell& position, const wire::Command& last, bool hit_with_others) {
    const bool moved = turn_ == 0 || position != here_;
    came_from_ = moved && turn_ > 0 ? std::optional(here_) : std::nullopt;
    turn_ = seen.turn;
    here_ = position;
    if (moved) {
        here_since_ = turn_;
        opened_on_.fill(0);
        own_hole_.reset();
        enemy_walls_.erase(here_);
    }
    if (cells_.size() > max_remembered_cells) cells_.clear();

    was_hole_refilled_ = false;
    note(here_, wire::Air{}, seen.team, moved);
    for (const Direction direction : directions) {
        const std::optional<wire::Sight>& sight = seen.request.environs[direction.index];
        const Cell cell = here_ + direction;
        if (!sight || !rules_->is_inside(cell)) continue;
        if (!moved) note_digging(seen, direction, last);
        if (!seen.is_enemy(direction)) note_no_enemy(cell, was_aimed<wire::Attack>(last, direction), hit_with_others);
        note(cell, *sight, seen.team, moved);
    }
    if (const auto* look = std::get_if<wire::Look>(&last); look != nullptr && seen.looked)
        note(here_ + look->direction + look->direction, *seen.looked, seen.team, true);
    follow_the_zone();

    suspects_ = suspect_posts(*rules_, sightings_, turn_);
    threats_.clear();
    for (const auto& [cell, sighting] : sightings_)
        if (sighting.kind == Sighting::Kind::sitting ||
            (sighting.kind == Sighting::Kind::passing && turn_ - sighting.turn <= passing_threat_lasts))
            threats_.push_back(cell);
}

void Knowledge::note_digging(const Perception& seen, Direction direction, const wire::Command& last) {
    const Cell cell = here_ + direction;
    if (content(cell) == Content::filled && seen.is_air(direction)) {
        if (was_aimed<wire::Attack>(last, direction))
            own_hole_ = {cell, turn_ - 1};
        else
            opened_on_[direction.index] = turn_;
    }
    const bool is_own_hole = own_hole_ && own_hole_->cell == cell && content(cell) == Content::air;
    if (!is_own_hole || !seen.is_filled(direction) || was_aimed<wire::Place>(last, direction)) return;
    was_hole_refilled_ = true;
    if (enemy_walls_.size() < max_enemy_walls) enemy_walls_.insert(cell);
}

void Knowledge::note_no_enemy(const Cell& cell, bool was_attacked, bool hit_with_others) {
    const auto found = sightings_.find(cell);
    if (found == sightings_.end() || found->second.kind == Sighting::Kind::empty) return;
    const Sighting& enemy = found->second;
    if (was_attacked && enemy.turn == turn_ - 1) {
        // It cannot tell a death from a flight, but a bot that is badly hurt, or that several hit, has seldom got away.
        if ((enemy.health < rules_->damage_max || hit_with_others) && kills_.size() < max_kills) kills_.insert(turn_);
    } else if (enemy.kind == Sighting::Kind::sitting &&
               !rules_->is_closing_between(enemy.turn, turn_ + turns_to_move_in)) {
        last_visit_ = turn_; // It was no sitter.
    }
}

/// A sitter that the zone has left behind has either moved in, or will not last.
void Knowledge::follow_the_zone() {
    for (const Cell& cell : threats_) {
        const auto sitter = sightings_.find(cell);
        if (sitter == sightings_.end() || sitter->second.kind != Sighting::Kind::sitting ||
            rules_->is_safe(cell, turn_))
            continue;
        const Sighting moved_in = std::exchange(sitter->second, {Sighting::Kind::empty, turn_});
        const Cell next = rules_->nearest_safe(cell, turn_);
        // One that has lost its post by the centre takes another within a few turns.
        learn(next, next == rules_->centre() ? Sighting{Sighting::Kind::surrounded, turn_ + 8} : moved_in);
    }
}

void Knowledge::note(const Cell& cell, const wire::Sight& sight, int own_team, bool is_new_view) {
    const auto* const block = std::get_if<wire::Block>(&sight);
    const auto* const bot = std::get_if<wire::SeenBot>(&sight);
    const Content now = block != nullptr        ? Content::filled
                        : bot == nullptr        ? Content::air
                        : bot->team == own_team ? Content::teammate
                                                : Content::enemy;
    cells_[cell.key()] = {now, turn_};

    const bool is_natural = block == nullptr || block->label == rock_label || block->label.starts_with('+');
    if (!is_natural && !is_signed_by(block->label, own_team, cell) && enemy_walls_.size() < max_enemy_walls)
        enemy_walls_.insert(cell);

    const auto known = sightings_.find(cell);
    if (now == Content::enemy) {
        const bool was_sitting = known != sightings_.end() && known->second.kind == Sighting::Kind::sitting;
        const bool is_sitting = (is_new_view && cell != came_from_) || was_sitting;
        if (!is_sitting) last_visit_ = turn_;
        // One that has come from a cell next to this one was not sitting there after all.
        for (auto& [other, sighting] : sightings_)
            if (!is_sitting && distance(other, cell) == 1 && turn_ - sighting.turn <= passing_threat_lasts)
                sighting = {Sighting::Kind::empty, turn_};
        learn(cell, {is_sitting ? Sighting::Kind::sitting : Sighting::Kind::passing, turn_, bot->health});
    } else if (known != sightings_.end() ? known->second.kind != Sighting::Kind::surrounded
                                         : distance(cell, rules_->centre()) == 1) {
        learn(cell, {Sighting::Kind::empty, turn_});
    }
}

void Knowledge::learn(const Cell& cell, const Sighting& sighting) {
    if (Sighting& known = sightings_[cell]; sighting.turn >= known.turn) known = sighting;
    if (sightings_.size() > max_sightings)
        sightings_.erase(std::ranges::min_element(sightings_, {}, [](const auto& entry) { return entry.second.turn; }));
}

void Knowledge::learn(const Message& message) {
    for (const auto& [cell, sighting] : message.sightings) learn(cell, sighting);
    last_visit_ = std::max(last_visit_, message.last_visit);
    for (const Turn turn : message.kills)
        if (kills_.size() < max_kills) kills_.insert(turn);
}

Knowledge::Content Knowledge::content(const Cell& cell) const {
    const auto found = cells_.find(cell.key());
    if (found == cells_.end()) return Content::unknown;
    const auto [content, turn] = found->second;
    const bool has_left =
        (content == Content::teammate && turn_ - turn > teammate_stays) || (content == Content::enemy && turn < turn_);
    return has_left ? Content::air : content;
}

int Knowledge::threats_next_to(const Cell& cell) const {
    return static_cast<int>(
        std::ranges::count_if(threats_, [&](const Cell& threat) { return distance(threat, cell) == 1; }));
}

std::vector<Cell> Knowledge::unseen_posts_next_to(const Cell& cell) const {
    const Cell centre = rules_->centre();
    std::vector<Cell> posts;
    for (int axis = 0; distance(cell, centre) == 2 && axis < axis_count; ++axis) {
        if (cell[axis] == centre[axis]) continue;
        const Cell post = centre + along(axis, cell[axis] - centre[axis]);
        if (!sightings_.contains(post) || std::ranges::count(suspects_, post) > 0) posts.push_back(post);
    }
    return posts;
}

} // namespace bots::champion
