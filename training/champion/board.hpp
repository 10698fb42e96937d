#pragma once

#include "bots/eight_d/parts/perception.hpp"
#include "bots/eight_d/parts/rules.hpp"

namespace training {

using namespace bots::eight_d;

struct Dice {
    std::uint64_t seed = 0;
    std::uint64_t throws = 0;

    std::uint64_t bits() { return mix(seed, throws++); }
    int below(int count) { return static_cast<int>((bits() >> 32) * count >> 32); }
    float fraction() { return static_cast<float>(bits() >> 40) / (1 << 24); }
    bool percent(int chance) { return below(100) < chance; }
    int one_of(std::initializer_list<int> values) { return values.begin()[below(static_cast<int>(values.size()))]; }
};

/// A duel of two teams at side 2 or 3. Unlike the game's world, it has no text, and can begin in any turn.
class Board {
public:
    struct Bot {
        Cell cell;
        Perception seen; ///< Its health is below 0 once it is dead.
        wire::Command command;
        float gain =
            0; ///< In the last turn: the worth that it took from enemies, less what it lost or took from friends.

        bool is_alive() const { return seen.health >= 0; }
    };

    /// The bots start on random cells of the safe zone, or of an earlier one if that is full.
    Board(const Rules& rules, Turn first_turn, Dice& dice);

    /// Moves a bot before the first turn, unless another stands there.
    void put(Bot& bot, const Cell& cell);
    /// Takes a random part of each bot's health, and often all of it, but leaves each team a bot.
    void wound_all();
    /// Carries out the bots' commands, and shows them the next turn.
    void play_turn();
    /// What a bot is worth, from 0 to 1: about the share of a full bot's blows that it can still take.
    static float worth(const Bot& bot) { return bot.is_alive() ? static_cast<float>(bot.seen.health + 30) / 130 : 0; }
    float worth_of_team(int team) const;
    int living(int team) const { return living_[team]; }
    bool is_decided() const { return living_[0] == 0 || living_[1] == 0; }
    Turn turn() const { return turn_; }

    std::vector<Bot> bots;

private:
    static constexpr std::int8_t air = -1;
    static constexpr std::int8_t filled = -2;

    void show();
    void carry_out(Bot& bot);
    float hurt(Bot& bot, std::int64_t damage);

    const Rules* rules_;
    Dice* dice_;
    Turn turn_;
    std::array<std::int8_t, 6561> cells_{}; ///< `air`, `filled`, or a bot's id.
    std::array<int, 2> living_;
    std::vector<int> order_;
};

} // namespace training
