#pragma once

#include "arena/standings/outcome.hpp"
#include "arena/standings/ratings.hpp"
#include "worlds/random.hpp"

namespace arena {

/// Chooses the bots whose next round tells most: the least known one, against its equals. Bots go by their numbers in
/// the roster. A whole fit of the ratings after each match would cost more than the match, so this follows them by
/// refitting just the bots that played.
class RoundChooser {
public:
    explicit RoundChooser(std::uint64_t seed) : random_(seed) {}

    /// For the results of earlier runs. Call `start_from` after them.
    void count(const Outcome& match);
    void start_from(const std::vector<Rating>& ratings);
    void add(const Outcome& match);

    /// So many different ones of the `active` bots, in a random order.
    std::vector<int> choose(std::vector<int> active, std::size_t size);
    /// Half of the 95% interval that the bot would have if all other ratings were exact.
    double least_error(int bot) const;

private:
    struct Record {
        double games = 0;
        double points = 0;
    };
    struct Bot {
        double odds = 1; ///< It takes odds / (odds + theirs) of the points.
        double information = 0;
        double games = 0;
        std::vector<Record> against;
    };

    void make_room_for(int bot);
    void refit(Bot& bot, int steps);
    double evenness(int bot, int other) const;
    std::size_t draw_by(const std::vector<double>& weights);

    worlds::Random random_;
    std::vector<Bot> bots_;
};

} // namespace arena
