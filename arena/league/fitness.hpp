#pragma once

#include "arena/runner/runner.hpp"
#include "worlds/seed.hpp"

#include <mutex>

namespace arena {

/// Tells a bot that this machine cannot run from one that has a bug. At its first crash in a run, a bot plays the trial
/// again that it once passed. Any thread may use it.
class Fitness {
public:
    Fitness(const Runner& runner, worlds::Setup setup) : runner_(&runner), setup_(std::move(setup)) {}

    void note_passed_trial(const std::string& name, worlds::Seed seed);
    /// Throws UnfitBot if a bot crashed that crashes in its trial too, time after time.
    void vet(const Result& result, const std::vector<Entrant>& entrants);

private:
    struct Bot {
        worlds::Seed seed = 0;
        std::mutex mutex;
        std::optional<std::string> crash; ///< Nothing until it has been tried again.
    };

    const Runner* runner_;
    worlds::Setup setup_;
    std::mutex mutex_;
    std::map<std::string, Bot> bots_;
};

} // namespace arena
