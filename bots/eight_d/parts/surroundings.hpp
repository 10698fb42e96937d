#pragma once

#include "bots/eight_d/parts/perception.hpp"

namespace bots::eight_d {

/// The direction of a command of this kind, or nothing if it is of another.
template <typename Kind>
std::optional<Direction> aim_of(const wire::Command& command) {
    const Kind* const aimed = std::get_if<Kind>(&command);
    return aimed != nullptr ? std::optional(aimed->direction) : std::nullopt;
}

/// What has happened to the cells next to a bot since it came to stand where it does.
class Surroundings {
public:
    /// The first four are what a cell held before another bot changed it.
    enum class Past : std::uint8_t { air, filled, teammate, enemy, unseen, own_doing };
    struct Side {
        Content content = Content::outside;
        Past past = Past::unseen;
        Turn since = 0;
        std::int64_t health = 0;      ///< Of the bot there.
        std::int64_t health_lost = 0; ///< By that bot, in the last turn.

        bool is_hole() const { return content == Content::air && past == Past::filled; }
    };

    /// Call it once in every turn, with the bot's last command.
    void update(const Perception& seen, const wire::Command& last);
    const Side& operator[](Direction side) const { return sides_[side.index]; }
    /// The first turn on this cell.
    Turn arrived() const { return arrived_; }

private:
    std::array<Side, wire::direction_count> sides_;
    Turn arrived_ = 0;
};

} // namespace bots::eight_d
