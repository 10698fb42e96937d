#pragma once

#include "arena/standings/outcome.hpp"

#include <deque>
#include <functional>
#include <vector>

namespace arena {

/// Any outcomes, sorted into rounds. One that is there twice counts once. They stay where they are, and must outlast
/// it.
class Rounds {
public:
    explicit Rounds(const std::deque<Outcome>& outcomes);

    std::size_t match_count() const { return matches_.size(); }
    void for_each(const std::function<void(Round)>& take) const;
    /// Puts the rounds in the order in which their first matches ended.
    void sort_by_time();

private:
    /// What decides a match's place, so that sorting seldom has to look at the match.
    struct Key {
        worlds::Seed seed;
        std::int64_t index;
        const Outcome* match;
        std::uint32_t batch;
        std::uint32_t bots; ///< See `first_bots_of`.
    };

    static bool same_round(const Key& a, const Key& b);
    static bool comes_before(const Key& a, const Key& b);
    std::size_t end_of_round(std::size_t first) const;

    std::vector<Key> matches_;
};

} // namespace arena
