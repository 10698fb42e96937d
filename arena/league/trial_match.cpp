#include "arena/league/trial_match.hpp"

#include "arena/runner/running_match.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {
namespace {

using TrialClock = std::chrono::steady_clock;

constexpr Turn trial_turns = 30;
constexpr std::chrono::seconds time_to_open_files{3};

struct TrialIsOver : std::exception {};

/// A lower turn limit would do the same, but bots are told of that, and may behave otherwise.
class EarlyEnd final : public Spectator {
public:
    explicit EarlyEnd(TrialLength length) : length_(length) {}

    void after_exchange(const Match& match) override {
        const worlds::Progress progress = match.world().progress();
        if (progress.phase != Phase::turn || progress.turns_played < trial_turns) return;
        if (!judged) {
            judged = result_of(match);
            end_ = TrialClock::now() + time_to_open_files;
        }
        if (length_ == TrialLength::start || TrialClock::now() > end_) throw TrialIsOver();
    }

    std::optional<Result> judged;

private:
    TrialLength length_;
    TrialClock::time_point end_;
};

Result play_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant, TrialLength length) {
    MatchRequest request{setup, {setup.names.size(), entrant}};
    EarlyEnd early_end(length);
    try {
        Result whole = RunningMatch(runner, std::move(request)).play({&early_end});
        return early_end.judged.value_or(std::move(whole));
    } catch (const TrialIsOver&) {
        return *early_end.judged;
    } catch (const RefereeFailure&) {
        if (!early_end.judged) throw;
        return *early_end.judged;
    }
}

} // namespace

std::string fault_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant,
                           TrialLength length) try {
    for (const Result::Player& player : play_trial(runner, setup, entrant, length).players) {
        if (player.status != Status::ok) return fmt::format("{}, {}", name_of(player.status), player.detail);
        if (player.never_played()) return "every answer came too late";
    }
    return {};
} catch (const RefereeFailure& failure) {
    runner.require_sound({});
    return failure.what();
}

std::string crash_in_trial(const Runner& runner, const worlds::Setup& setup, const Entrant& entrant) try {
    for (const Result::Player& player : play_trial(runner, setup, entrant, TrialLength::start).players)
        if (player.status == Status::crashed) return player.detail;
    return {};
} catch (const RefereeFailure&) {
    return {};
}

} // namespace arena
