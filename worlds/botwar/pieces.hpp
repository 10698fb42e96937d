#pragma once

#include "worlds/botwar/board.hpp"
#include "worlds/botwar/properties.hpp"

namespace worlds::botwar {

using Energy = std::int64_t;

constexpr Energy zugar_energy = 100;
constexpr Energy toxifera_energy = -100;
constexpr Energy fluppet_energy = 200;
constexpr Energy captured_mini_energy = 150;
constexpr Energy bite_energy = 150;
constexpr Energy wall_energy = 10;
constexpr Energy beast_start_energy = 1000;
constexpr int stun_steps = 4;
constexpr int decay_period = 4;
constexpr int beast_period = 4;

/// A master or a mini-bot.
struct Bot {
    std::int64_t id = 0; ///< Never used twice. A master's is its player's.
    PlayerId player = 0;
    bool alive = true;
    std::int64_t generation = 0;
    Position at;
    Energy energy = 0;
    Turn stunned_until = -1; ///< The last step in which it is not due.
    Turn asked_on = -1;      ///< For viewers: the turn of its last request,
    std::size_t request = 0; ///< and which of its seat's requests that was, from 0.
    std::string name;
    Properties properties;

    bool is_master() const { return generation == 0; }
    bool is_stunned_after(Turn turn) const { return stunned_until >= turn; }
    Tile tile() const { return Tile::of_bot(player, is_master()); }
    int view_radius() const {
        return is_master() ? protocol::botwar::master_view_radius : protocol::botwar::mini_view_radius;
    }
};

/// A swarm loses mini-bots all the time, so only harm to a master is news.
inline Weight weight_of_harm(const Bot& victim) { return victim.is_master() ? Weight::normal : Weight::minor; }

struct Beast {
    char kind = glyph::fluppet;
    bool alive = true;
    int phase = 0; ///< The step, of every four, in which it is due.
    Position at;
    Energy energy = 0;
};

/// A mark on the board for viewers. It never affects play.
struct Decoration {
    enum class Kind : std::uint8_t { blast, say, mark, line, energy, bonk, puff };
    static constexpr int blast_lifetime = 20;
    static constexpr int lifetime = 40;

    Kind kind = Kind::puff;
    PlayerId player = 0;
    Turn made = 0;                    ///< The step.
    Position at;                      ///< Of the bot that caused it, or of what that bumped into.
    Offset from;                      ///< A marked cell, or a line's start. Relative to `at`, and of any size.
    Offset to;                        ///< A line's end, likewise.
    protocol::botwar::Rgb colour = 0; ///< Of a mark or a line.
    Energy amount = 0;                ///< A gain or loss, or a blast's radius.
    std::string text;                 ///< What was said.
    bool is_notable = false;          ///< Whether a blast has struck a master.
};

} // namespace worlds::botwar
