#pragma once

#include "worlds/random.hpp"
#include "worlds/referee/rules.hpp"
#include "worlds/seed.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace arena {

/// Chooses the matches of a league with one player a match, so that all bots play the same seeds in the same order.
/// Those are a contest's cases. In any other game they are the seeds that some bot has played, and then new ones.
class CaseChooser {
public:
    struct Choice {
        int bot = 0;
        worlds::Seed seed = 0;
    };

    CaseChooser(const worlds::Rules& rules, worlds::Seed seed);

    /// For a result of another run.
    void count(int bot, worlds::Seed seed);
    /// The bot that lacks most goes first, and of equals the newest, which is the last of `active`. Once all have
    /// played every case of a contest, they start again.
    Choice choose(const std::vector<int>& active);
    /// How many matches these bots lack of a contest's cases. Nothing in any other game, whose seeds have no end.
    std::optional<std::int64_t> matches_lacking(const std::vector<int>& active) const;

private:
    struct Bot {
        std::unordered_map<worlds::Seed, int> runs; ///< By seed, with those that are under way.
        std::size_t next = 0;                       ///< Its place in the seeds, over all passes.
    };

    void add_seed(worlds::Seed seed);
    void pass_over_played(Bot& bot) const;

    const worlds::Rules* rules_;
    bool is_contest_ = false;
    worlds::Random seeds_of_run_;
    std::vector<worlds::Seed> seeds_;
    std::unordered_set<worlds::Seed> listed_;
    std::map<int, Bot> bots_;
};

} // namespace arena
