// The champion's choice of a command. The facts about each neighbouring cell add up to a vector. These vectors and the
// bot's own facts make a *context*, in the light of which each cell is then rated for each verb. All cells share the
// weights, so what it learns in one direction holds in all sixteen.

#pragma once

#include "bots/eight_d/champion/chances.hpp"
#include "bots/eight_d/champion/situation.hpp"

namespace bots::eight_d {

template <std::size_t size>
using Vector = std::array<float, size>;

template <std::size_t size>
[[gnu::always_inline]] inline void add(Vector<size>& sum, const Vector<size>& term, float factor = 1) {
    for (std::size_t index = 0; index < size; ++index) sum[index] += factor * term[index];
}

template <std::size_t size>
[[gnu::always_inline]] inline float dot(const Vector<size>& first, const Vector<size>& second) {
    float sum = 0;
    for (std::size_t index = 0; index < size; ++index) sum += first[index] * second[index];
    return sum;
}

template <std::size_t size>
[[gnu::always_inline]] inline Vector<size> positive_part(Vector<size> vector) {
    for (float& value : vector) value = value > 0 ? value : 0;
    return vector;
}

struct alignas(64) Network {
    enum Verb : std::uint8_t { attack, move, place, verbs };
    static constexpr int side_width = 48;
    static constexpr int context_width = 64;
    static constexpr float pooling = 0.25F;
    /// A *choice* is `verbs` times the number of a side, plus a verb. This one is to wait.
    static constexpr int wait = verbs * wire::direction_count;
    using SideVector = Vector<side_width>;
    using Context = Vector<context_width>;

    /// What `think` works out.
    struct alignas(64) Thought {
        std::array<SideVector, wire::direction_count> sides;
        SideVector pool;
        Context context;
        SideVector advice;
        Vector<wait + 16> chances; ///< Of each choice, and padded to whole machine vectors.
    };

    std::array<SideVector, Situation::side_rows> side_facts;
    std::array<Context, Situation::own_rows> own_facts;
    std::array<Context, side_width> pool_to_context;
    std::array<SideVector, context_width> context_to_advice;
    std::array<SideVector, verbs> verb_ratings;
    Context wait_rating;

    void think(const Situation& situation, Thought& thought) const;
};

/// How many of the verbs, from the first on, can work on such a cell.
constexpr int verbs_for(Content content) {
    return content == Content::air ? Network::verbs : content == Content::teammate ? 0 : 1;
}

wire::Command command_of(const Situation& situation, int choice);

} // namespace bots::eight_d
