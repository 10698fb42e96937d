#pragma once

#include "worlds/rules.hpp"

#include <string>
#include <vector>

namespace arena {

/// The numbers of players that rounds take in turn: the value of --players. Most often there is just one.
class MatchSizes {
public:
    /// 0 stands for a size that stored results do not give.
    MatchSizes(int players = 0) : sizes_{players} {} // NOLINT(google-explicit-constructor)
    /// Throws BadInput, with a message that begins with `what`, unless they can be rated together.
    static MatchSizes checked(std::string_view what, std::vector<int> sizes);
    /// From `2` or `2,4`. Throws BadInput.
    static MatchSizes parse(std::string_view what, std::string_view text);

    const std::vector<int>& all() const { return sizes_; }
    int count() const { return static_cast<int>(sizes_.size()); }
    int of_round(std::int64_t round) const { return sizes_[round % count()]; }
    int largest() const;
    /// If so, it is the only size.
    bool is_solo() const { return sizes_[0] == 1; }
    /// As `parse` reads it.
    std::string text() const;

    auto operator<=>(const MatchSizes&) const = default;

private:
    std::vector<int> sizes_;
};

/// With a place in its names for so many players.
worlds::Setup with_players(worlds::Setup setup, std::size_t players);

} // namespace arena
