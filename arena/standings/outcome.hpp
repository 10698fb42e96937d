#pragma once

#include "worlds/seed.hpp"

#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/container/vector.hpp>

#include <cstdint>
#include <deque>
#include <functional>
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
    /// It takes 8 bytes less than a std::vector.
    boost::container::vector<Player, void,
                             boost::container::vector_options_t<boost::container::stored_size<std::uint32_t>>>
        players;
    std::uint32_t serial = 0; ///< How many a report has read before it.
    std::uint32_t ended = 0;  ///< In seconds since 1970, or 0. Only a report's history sets it.
};
static_assert(sizeof(Outcome) <= 48);

/// The bots of a match, each once.
using BotSet = boost::container::small_flat_set<int, 8>;
BotSet bots_of(const Outcome& match);

/// The share of the opposing players that the bot's players beat. With no `opponent`, all other bots oppose it.
/// Two players that never played tell nothing about each other, so there may be no share.
std::optional<double> share_beaten(const Outcome& match, int bot, std::optional<int> opponent = {});
/// The same for one player.
std::optional<double> share_beaten_by(const Outcome& match, const Outcome::Player& player);

/// The matches of one batch, one seed and one set of bots. They hang together, so a round is one sample.
using Round = std::span<const Outcome>;
/// Sorts any outcomes into rounds, and keeps just one of those that are there twice.
void sort_into_rounds(std::deque<Outcome>& outcomes);
/// After `sort_into_rounds`.
void for_each_round(const std::deque<Outcome>& outcomes, const std::function<void(Round)>& take);

} // namespace arena
