#include "training/champion/board.hpp"

#include <utility>

namespace training {
namespace {

constexpr int full_health = 100;
constexpr std::array<int, axis_count> strides{1, 3, 9, 27, 81, 243, 729, 2187};

int index_of(const Cell& cell) {
    int index = 0;
    for (int axis = 0; axis < axis_count; ++axis) index += cell[axis] * strides[axis];
    return index;
}

} // namespace

Board::Board(const Rules& rules, Turn first_turn, Dice& dice)
    : bots(2UL * rules.team_size), rules_(&rules), dice_(&dice), turn_(first_turn),
      living_{rules.team_size, rules.team_size} {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        bits = index % 64 == 0 ? dice.bits() : bits >> 1;
        cells_[index] = (bits & 1) != 0 ? air : filled;
    }
    for (int id = 0; id < std::ssize(bots); ++id) {
        Bot& bot = bots[id];
        Turn turn = first_turn;
        do {
            for (int axis = 0; axis < axis_count; ++axis) bot.cell = bot.cell.with(axis, dice.below(rules.side));
            bot.cell = rules.nearest_safe(bot.cell, turn--);
        } while (cells_[index_of(bot.cell)] >= 0);
        cells_[index_of(bot.cell)] = static_cast<std::int8_t>(id);
        bot.seen.id = id;
        bot.seen.team = id / rules.team_size;
        bot.seen.health = full_health;
        order_.push_back(id);
    }
    show();
}

void Board::put(Bot& bot, const Cell& cell) {
    if (cells_[index_of(cell)] >= 0) return;
    cells_[index_of(cell)] = std::exchange(cells_[index_of(bot.cell)], air);
    bot.cell = cell;
    show();
}

void Board::wound_all() {
    for (Bot& bot : bots) hurt(bot, dice_->below(living_[bot.seen.team] > 1 ? 3 * full_health : full_health));
    show();
}

void Board::show() {
    for (Bot& bot : bots) {
        if (!bot.is_alive()) continue;
        bot.seen.turn = turn_;
        const int index = index_of(bot.cell);
        for (const Direction side : directions) {
            const bool is_inside =
                static_cast<unsigned>(bot.cell[side.axis()] + side.sign()) < static_cast<unsigned>(rules_->side);
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): the negative values are meant.
            const int held = cells_[index + (is_inside ? side.sign() * strides[side.axis()] : 0)];
            Content& content = bot.seen.contents[side.index];
            content = is_inside ? static_cast<Content>(held == filled) : Content::outside;
            if (held < 0 || !is_inside) continue;
            content = bots[held].seen.team == bot.seen.team ? Content::teammate : Content::enemy;
            bot.seen.healths[side.index] = bots[held].seen.health;
        }
    }
}

void Board::play_turn() {
    for (int place = 0; place < std::ssize(order_); ++place) std::swap(order_[place], order_[dice_->below(place + 1)]);
    for (Bot& bot : bots) bot.gain = 0;
    for (const int id : order_)
        if (bots[id].is_alive()) carry_out(bots[id]);
    for (const int id : order_)
        if (bots[id].is_alive() && !is_decided() && !rules_->is_safe(bots[id].cell, turn_))
            hurt(bots[id], wire::SafeZone::burn_damage(full_health));
    ++turn_;
    show();
}

void Board::carry_out(Bot& bot) {
    bot.seen.refused = false;
    if (const auto* const move = std::get_if<wire::Move>(&bot.command)) {
        const Cell next = bot.cell + move->direction;
        bot.seen.refused = cells_[index_of(next)] != air;
        if (bot.seen.refused) return;
        std::swap(cells_[index_of(next)], cells_[index_of(bot.cell)]);
        bot.cell = next;
    } else if (const auto* const place = std::get_if<wire::Place>(&bot.command)) {
        std::int8_t& held = cells_[index_of(bot.cell + place->direction)];
        bot.seen.refused = held != air;
        if (held == air) held = filled;
    } else if (const auto* const attack = std::get_if<wire::Attack>(&bot.command)) {
        std::int8_t& held = cells_[index_of(bot.cell + attack->direction)];
        if (held < 0) {
            held = air;
            return;
        }
        Bot& victim = bots[held];
        const float taken =
            hurt(victim, rules_->damage_min + dice_->below(rules_->damage_max - rules_->damage_min + 1));
        bot.gain += victim.seen.team == bot.seen.team ? -taken : taken;
    }
}

float Board::hurt(Bot& bot, std::int64_t damage) {
    const float before = worth(bot);
    bot.seen.health -= damage;
    if (!bot.is_alive()) {
        cells_[index_of(bot.cell)] = air;
        --living_[bot.seen.team];
    }
    bot.gain -= before - worth(bot);
    return before - worth(bot);
}

float Board::worth_of_team(int team) const {
    float sum = 0;
    for (const Bot& bot : bots) sum += bot.seen.team == team ? worth(bot) : 0;
    return sum;
}

} // namespace training
