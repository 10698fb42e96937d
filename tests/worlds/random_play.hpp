#pragma once

#include "tests/worlds/driver.hpp"
#include "worlds/random.hpp"

namespace testing {

/// One answer that a seat owes.
struct Question {
    const worlds::World& world;
    worlds::SeatId seat;
    const worlds::Offer& offer;
    std::size_t index; ///< Among the answers that the seat owes in this exchange.
};

/// Makes up an answer that a bot of the game might give.
using PlausibleAnswer = std::function<std::string(const Question&, worlds::Random&)>;
/// Asserts what must hold in the game before each exchange.
using Invariant = std::function<void(Driver&)>;

/// Plays `matches` matches from the setup's seed on, some with late, busy and gone seats and garbage for answers.
/// Checks the contract of World and the game's own invariant; that the same replies repeat a match; that a clone plays
/// on alike and alone; and that neither names nor narration change the digest. Give the setup a short turn limit.
void check_random_play(const worlds::Rules& rules, worlds::Setup setup, const PlausibleAnswer& plausible,
                       const Invariant& invariant, int matches = 12);

/// The digest of one match in which every seat gives plausible answers in time.
std::uint64_t digest_of_playthrough(const worlds::Rules& rules, const worlds::Setup& setup,
                                    const PlausibleAnswer& plausible);

} // namespace testing
