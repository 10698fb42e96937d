// Opens a replay as the display does, and times a seek to each of some turns, in a scrambled order.
// Prints the seconds to open, the checkpoints kept, the seeks made, and the median and the longest in milliseconds.

#include "arena/games/games.hpp"
#include "arena/watch/seeker.hpp"
#include "worlds/random.hpp"

int main(int count, char** arguments) {
    using Clock = std::chrono::steady_clock;
    constexpr int seeks = 300;
    if (count != 2) return 2;
    const auto seconds_since = [](Clock::time_point then) {
        return std::chrono::duration<double>(Clock::now() - then).count();
    };

    const Clock::time_point start = Clock::now();
    const arena::Recording recording = arena::Recording::open(arguments[1], arena::find_rules);
    arena::Seeker seeker(recording);
    const double opening = seconds_since(start);

    worlds::Random random(1);
    std::vector<double> times;
    for (int done = 0; done < seeks; ++done) {
        const int last = static_cast<int>(seeker.last_turn());
        const int turn = done == 0 ? last : random.between(1, last);
        const Clock::time_point began = Clock::now();
        for (const int shown : {turn - 1, turn}) {
            seeker.go_to(shown);
            seeker.snapshot();
        }
        times.push_back(1000 * seconds_since(began));
    }
    std::ranges::sort(times);
    fmt::print("{} {} {} {} {}\n", opening, seeker.checkpoint_count(), seeks, times[seeks / 2], times.back());
}
