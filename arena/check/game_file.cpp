#include "arena/check/game_file.hpp"

#include "arena/runner/entrant.hpp"
#include "arena/runner/running_match.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena::check {
namespace {

/// Keeps what the bots are sent before any has answered, which the seed alone should decide.
class Beginning final : public Spectator {
public:
    void after_exchange(const Match& match) override {
        if (answered_) return;
        for (const worlds::Offer& offer : match.exchange().offers) {
            text += offer.notices + offer.requests;
            answered_ |= offer.answers_owed > 0;
        }
    }

    std::string text;

private:
    bool answered_ = false;
};

void add_once(Diagnosis& diagnosis, Finding finding) {
    if (std::ranges::count(diagnosis.findings, finding.kind, &Finding::kind) == 0)
        diagnosis.findings.push_back(std::move(finding));
}

void judge_player(const Result::Player& player, Diagnosis& diagnosis) {
    ++diagnosis.scenes_played;
    diagnosis.answers += player.turns_answered.value_or(0);
    diagnosis.slowest = std::max(
        diagnosis.slowest, std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(player.max_ms)));
    if (player.errors > 0 && diagnosis.refusals.empty())
        diagnosis.refusals.assign(std::min<std::int64_t>(player.errors, 100'000), player.first_error);
    const std::string_view kind = player.status == Status::crashed     ? "crash"
                                  : player.status == Status::timed_out ? "missing_line"
                                                                       : "dismissed";
    if (player.status != Status::ok)
        add_once(diagnosis, {kind, fmt::format("It ends the match as {}: {}", name_of(player.status), player.detail),
                             "`arena play --seed 1 --log-dir DIR` keeps all that it was sent and wrote."});
    else if (player.skips > 0)
        add_once(diagnosis, {"slow", fmt::format("It was late in {} turns.", player.skips),
                             "Flush standard output after every answer, think for less time, or raise --timeout."});
}

std::optional<Finding> difference_in(const std::string& first, const std::string& second) {
    if (first == second) return std::nullopt;
    const std::vector<std::string_view> one = support::split(first, '\n');
    const std::vector<std::string_view> other = support::split(second, '\n');
    const auto [in_one, in_other] = std::ranges::mismatch(one, other);
    return Finding{.kind = "not_repeatable",
                   .title = "Two matches with the same seed begin differently, so swapping seats cancels no luck, and "
                            "no match can be repeated.",
                   .cure = "Take all chance from the seed. A brutaltester-old referee gets one only with seeded = true "
                           "in the game file, if it knows ###Seed.",
                   .warning = true,
                   .wrote = {std::string(in_one == one.end() ? "" : *in_one),
                             std::string(in_other == other.end() ? "" : *in_other)}};
}

/// Returns the beginning of the match.
std::string play_once(const Runner& runner, const std::vector<Entrant>& entrants,
                      const std::vector<Diagnosis*>& diagnoses) {
    const worlds::Rules& rules = runner.game().rules;
    MatchRequest request{{.seed = 1, .settings = worlds::Settings(rules.settings)}, entrants};
    Beginning beginning;
    const Result result = rules.game_file->referee_starts_bots()
                              ? runner.play(std::move(request))
                              : RunningMatch(runner, std::move(request)).play({&beginning});
    for (std::size_t seat = 0; seat < diagnoses.size(); ++seat) judge_player(result.players[seat], *diagnoses[seat]);
    return beginning.text;
}

} // namespace

std::vector<CheckedBot> check_with_referee(Runner& runner, const std::vector<std::string>& bots,
                                           const std::vector<std::string>& names) {
    const worlds::Rules& rules = runner.game().rules;
    std::vector<CheckedBot> checked(bots.size() + 1, {"the referee", rules.game_file->referee});
    std::vector<std::pair<Entrant, Diagnosis*>> ready;
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        checked[bot] = {names[bot], bots[bot]};
        try {
            ready.emplace_back(Entrant(names[bot], bots[bot], prepare_bot(runner.bot_context(), bots[bot])),
                               &checked[bot].diagnosis);
        } catch (const support::BadInput& error) {
            checked[bot].diagnosis.findings.push_back(failure_to_prepare(error.what()));
        }
    }
    Diagnosis& referee = checked.back().diagnosis;
    const auto players =
        static_cast<std::size_t>(std::clamp(static_cast<int>(ready.size()), rules.min_players, rules.max_players));
    for (std::size_t first = 0; first < ready.size(); first += players) {
        std::vector<Entrant> entrants;
        std::vector<Diagnosis*> diagnoses;
        for (std::size_t seat = 0; seat < players; ++seat) {
            entrants.push_back(ready[(first + seat) % ready.size()].first);
            diagnoses.push_back(ready[(first + seat) % ready.size()].second);
        }
        try {
            const std::string beginning = play_once(runner, entrants, diagnoses);
            if (auto difference = difference_in(beginning, play_once(runner, entrants, diagnoses)))
                add_once(referee, std::move(*difference));
            referee.scenes_played += 2;
        } catch (const RefereeFailure& failure) {
            add_once(referee, {"referee_failed", failure.what(),
                               "`arena play --seed 1 --log-dir DIR` keeps the referee's input and output."});
        }
    }
    for (const auto& [entrant, diagnosis] : ready) add_files(*diagnosis, *entrant.bundle, runner.bot_context());
    add_files(referee, runner.referee()->bundle(), runner.bot_context());
    return checked;
}

} // namespace arena::check
