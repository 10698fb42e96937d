#include "arena/league/fitness.hpp"

#include "arena/league/trial_match.hpp"

namespace arena {

void Fitness::note_passed_trial(const std::string& name, worlds::Seed seed) {
    const std::scoped_lock lock(mutex_);
    bots_[name].seed = seed;
}

void Fitness::vet(const Result& result, const std::vector<Entrant>& entrants) {
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        if (result.players[seat].status != Status::crashed || result.players[seat].forfeited()) continue;
        const Entrant& entrant = entrants[seat];
        std::unique_lock lock(mutex_);
        if (!bots_.contains(entrant.name)) continue;
        Bot& bot = bots_[entrant.name];
        lock.unlock();
        const std::scoped_lock trying(bot.mutex);
        if (!bot.crash) {
            worlds::Setup setup = setup_;
            setup.seed = bot.seed;
            // A referee or a bot that ignores the seed makes each trial another match.
            constexpr int most_trials = 8;
            for (int trial = 0; trial < most_trials && bot.crash != ""; ++trial)
                bot.crash = crash_in_trial(*runner_, setup, entrant);
        }
        if (!bot.crash->empty())
            throw UnfitBot(entrant.name, "it crashes in the trial that it passed when it joined: " + *bot.crash);
    }
}

} // namespace arena
