#pragma once

#include "arena/standings/outcome.hpp"
#include "worlds/seed.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <map>
#include <set>
#include <string>

namespace arena {

/// The matches in which the referee failed. It does not say why, so a bot is blamed only if the failures follow it.
class VoidLog {
public:
    /// A match that is played again takes the place of its earlier void.
    void add_played(const Outcome& match, const BotSet& bots);
    void add_void(const Outcome& match, const std::string& cause);

    std::int64_t count() const { return std::ssize(voids_); }
    std::int64_t count_in_batch(std::uint32_t batch) const;
    std::int64_t count_with(int bot) const;
    /// Those that none of the other `culprits` explains.
    std::int64_t count_owed_to(int bot, const std::vector<int>& culprits) const;
    std::int64_t played_with(int bot) const;
    bool holds(std::uint32_t batch, std::int64_t index, worlds::Seed seed) const {
        return voids_.contains({batch, index, seed});
    }
    /// The first line of the first one's.
    const std::string& first_cause() const { return first_cause_; }
    /// The bots with which the referee fails far more often than without, the clearest first.
    std::vector<int> culprits() const;

private:
    using Key = std::tuple<std::uint32_t, std::int64_t, worlds::Seed>;

    std::map<Key, BotSet> voids_;
    std::vector<BotSet> groups_;                                    ///< That have played.
    boost::unordered_flat_map<std::uint64_t, std::int64_t> played_; ///< By their hashes.
    std::string first_cause_;
};

} // namespace arena
