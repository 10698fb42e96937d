#pragma once

#include "arena/standings/outcome.hpp"
#include "arena/standings/repeats.hpp"
#include "arena/statistics/ratings.hpp"
#include "worlds/random.hpp"

namespace arena {

/// Chooses the round that most settles the order of the active bots, above all that of the newest and the best. Bots
/// go by their numbers in the roster. A whole fit of the ratings after each match would cost more than the match, so
/// this follows them by refitting just the bots that played, and takes a whole fit now and then.
class RoundChooser {
public:
    explicit RoundChooser(std::uint64_t seed) : random_(seed) {}

    /// For the results of earlier runs. Call `adopt` after them.
    void count(const Outcome& match);
    void add(const Outcome& match);
    bool wants_fit() const;
    void adopt(const RatingFit& fit);

    /// So many different ones of the `active` bots, which are listed oldest first, in a random order.
    std::vector<int> choose(const std::vector<int>& active, std::size_t size, const Repeats& repeats);
    /// The same, but to narrow the intervals of some bots, each by so many times.
    std::vector<int> choose_to_narrow(const std::map<int, double>& excess, const std::vector<int>& active,
                                      std::size_t size, const Repeats& repeats);
    /// Half of the 95% interval that the bot would have if all other ratings were exact.
    double least_error(int bot) const;

private:
    struct Record {
        double games = 0;
        double points = 0;
        double matches = 0;       ///< Unlike `games`, with those in which neither answered.
        double rounds_chosen = 0; ///< In this run, also if they had no result.
    };
    struct Bot {
        double strength = 0; ///< In logits.
        double information = 0;
        double games = 0;
        std::vector<Record> against;
    };

    void make_room_for(int bot);
    void refit(Bot& bot, int steps);
    double evenness(int bot, int other) const;
    double variance_of(int bot) const;
    std::pair<int, int> draw_open_question(const std::vector<int>& active);
    std::vector<int> least_met_pair(const std::vector<int>& active) const;
    std::vector<int> make_round(std::vector<int> group, const std::vector<int>& active, std::size_t size,
                                const Repeats& repeats);
    void fill_up(std::vector<int>& group, std::vector<int> active, std::size_t size, bool explores);
    std::size_t draw_by(const std::vector<double>& weights);
    double draw_share();

    worlds::Random random_;
    std::vector<Bot> bots_;
    double style_variance_ = 0;
    std::int64_t matches_ = 0;
    std::int64_t matches_in_fit_ = 0;
};

} // namespace arena
