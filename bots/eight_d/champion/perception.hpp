#pragma once

#include "bots/eight_d/champion/cell.hpp"

#include <iosfwd>
#include <vector>

namespace bots::champion {

/// What a bot is sent from one answer to the next.
class Perception {
public:
    Perception() = default;
    Perception(const Perception&) = delete; // The labels of the request point into the text.

    /// Reads up to the end of the next request. False at the end of the input, or at a message that it cannot read.
    bool read(std::istream& input);

    template <typename Kind>
    const Kind* sees(Direction direction) const {
        const std::optional<wire::Sight>& sight = request.environs[direction.index];
        return sight ? std::get_if<Kind>(&*sight) : nullptr;
    }
    bool is_air(Direction direction) const { return sees<wire::Air>(direction) != nullptr; }
    bool is_filled(Direction direction) const { return sees<wire::Block>(direction) != nullptr; }
    bool is_enemy(Direction direction) const {
        const auto* const bot = sees<wire::SeenBot>(direction);
        return bot != nullptr && bot->team != team;
    }
    std::vector<Direction> enemies() const;

    int team = 0;
    int id = 0;
    Turn turn = 0;
    bool refused = false;              ///< Whether the last command was.
    std::optional<wire::Sight> looked; ///< The reply to the last command.
    wire::Request request;

private:
    std::string look_text_;
    std::string request_text_;
};

} // namespace bots::champion
