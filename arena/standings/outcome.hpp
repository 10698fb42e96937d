#pragma once

#include "arena/match/result.hpp"
#include "worlds/seed.hpp"

#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace arena {

/// What standings need of one result. It is small, because a report holds millions.
struct Outcome {
    struct Player {
        double score = 0;
        float skips = 0;
        float errors = 0;
        float mean_ms = 0;
        float max_ms = 0;
        float turns = 0;        ///< That it answered or skipped.
        std::uint16_t bot = 0;  ///< Its number in the roster.
        std::uint8_t place = 1; ///< See `places_in`.
        bool faulty : 1 = false;
        bool timed_out : 1 = false;
    };

    std::int64_t index = 0;
    std::uint32_t batch = 0;
    worlds::Seed seed = 0;
    boost::container::small_vector<Player, 2> players;
    std::uint32_t serial = 0; ///< How many a report has read before it.
    std::uint32_t ended = 0;  ///< In seconds since 1970, or 0. Only a report's history sets it.
};
static_assert(sizeof(Outcome) <= 120);

/// The bots of a match, each once.
using BotSet = boost::container::small_flat_set<int, 8>;
BotSet bots_of(const Outcome& match);
/// For tables that a report looks into for each match, and that must be small to be quick.
std::uint64_t hash_of(const BotSet& bots);

/// Adds up how players did against those of other bots. It is inline, since a report calls it millions of times.
struct Duels {
    double points = 0;
    int count = 0;

    void add(const Outcome& match, const Outcome::Player& own, std::optional<int> opponent) {
        for (const Outcome::Player& other : match.players) {
            if (other.bot == own.bot || other.bot != opponent.value_or(other.bot)) continue;
            if (own.place == no_place && other.place == no_place) continue;
            points += own.place < other.place ? 1 : own.place == other.place ? 0.5 : 0;
            ++count;
        }
    }
    std::optional<double> share() const { return count == 0 ? std::nullopt : std::optional(points / count); }
};

/// The share of the opposing players that the bot's players beat. With no `opponent`, all other bots oppose it.
/// Two players that never played tell nothing about each other, so there may be no share.
[[gnu::always_inline]] inline std::optional<double> share_beaten(const Outcome& match, int bot,
                                                                 std::optional<int> opponent = {}) {
    Duels duels;
    for (const Outcome::Player& own : match.players)
        if (own.bot == bot) duels.add(match, own, opponent);
    return duels.share();
}
/// The same for one player.
std::optional<double> share_beaten_by(const Outcome& match, const Outcome::Player& player);

/// The matches of one batch, one seed and one set of bots. They hang together, so a round is one sample.
using Round = std::span<const Outcome>;

} // namespace arena
