#include "arena/league/trial_match.hpp"

#include "arena/runner/running_match.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {
namespace {

constexpr Turn trial_turns = 30;

struct TrialIsOver : std::exception {};

/// A lower turn limit would do the same, but bots are told of that, and may behave otherwise.
class EarlyEnd final : public Spectator {
public:
    void after_exchange(const Match& match) override {
        const worlds::Progress progress = match.world().progress();
        if (progress.phase == Phase::turn && progress.turns_played >= trial_turns) throw TrialIsOver();
    }
};

Result play_trial(const Runner& runner, MatchRequest request) {
    if (const auto& file = runner.game().rules.game_file; file && file->referee_starts_bots())
        return runner.play(std::move(request));
    RunningMatch running(runner, std::move(request));
    EarlyEnd early_end;
    try {
        return running.play({&early_end});
    } catch (const TrialIsOver&) {
        return result_of(running.match());
    }
}

} // namespace

std::string fault_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant) try {
    for (const Result::Player& player : play_trial(runner, {setup, {setup.names.size(), entrant}}).players) {
        if (player.status != Status::ok) return fmt::format("{}, {}", name_of(player.status), player.detail);
        if (player.never_played()) return "every answer came too late";
    }
    return {};
} catch (const RefereeFailure& failure) {
    return failure.what();
}

} // namespace arena
