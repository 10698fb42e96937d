#pragma once

#include "arena/batch/match_source.hpp"
#include "arena/runner/runner.hpp"

namespace arena {

/// Which matches keep their files.
enum class Keep : std::uint8_t { all, faults, losses };

/// Plays assignments to their results, on any number of threads at once.
class AssignmentRunner {
public:
    /// A folder that is not named is not written. Nothing that is in one already is overwritten or removed.
    struct Files {
        std::string log_folder;
        std::string replay_folder;
        Keep keep = Keep::all;
        std::string loser; ///< The bot whose losses are kept.
    };

    /// May throw UnfitBot.
    using Vet = std::function<void(const Result&, const std::vector<Entrant>&)>;

    /// `setup` is that of every match, apart from the seed and the names.
    AssignmentRunner(const Runner& runner, worlds::Setup setup, Files files, Vet vet = {})
        : runner_(&runner), setup_(std::move(setup)), files_(std::move(files)), vet_(std::move(vet)) {}

    /// Throws UnfitBot if a bot's files have changed, so that its result would go under the wrong fingerprint.
    Result play(Assignment assignment, Lane lane, const std::stop_token& stop) const;

private:
    bool is_kept(const Result& result) const;

    const Runner* runner_;
    worlds::Setup setup_;
    Files files_;
    Vet vet_;
};

} // namespace arena
