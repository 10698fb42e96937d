#include "arena/check/game_file.hpp"

#include "arena/check/beginning.hpp"
#include "arena/check/scene_setup.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/runner/running_match.hpp"
#include "support/bad_input.hpp"

#include <algorithm>
#include <utility>

namespace arena::check {
namespace {

/// A first answer may be only a name, so the second counts as the start too.
constexpr std::int64_t answers_at_the_start = 2;
/// By how many answers a rival must outlast a bot, to show that the match went on without it.
constexpr std::int64_t telling_lead = 3;
constexpr const char* where_to_look =
    "With `--seed 1 --log-dir DIR`, `arena play` keeps all that it was sent and wrote.";

struct Played {
    Result result;
    std::string beginning;
};

/// What came of the matches of one set of bots.
struct Trial {
    std::vector<Result> results;
    std::optional<Finding> of_referee;
    bool referee_failed = false;
};

void add_once(Diagnosis& diagnosis, Finding finding) {
    if (std::ranges::count(diagnosis.findings, finding.kind, &Finding::kind) == 0)
        diagnosis.findings.push_back(std::move(finding));
}

bool stopped_at_the_start(const Result::Player& player) {
    return player.turns_answered && *player.turns_answered <= answers_at_the_start;
}

std::optional<Finding> elimination_of(const Result::Player& player, const Result& result) {
    if (!stopped_at_the_start(player)) return std::nullopt;
    const std::int64_t own = player.turns_answered.value_or(0);
    const std::int64_t most =
        std::ranges::max_element(result.players, {}, &Result::Player::turns_answered)->turns_answered.value_or(0);
    if (most < own + telling_lead) return std::nullopt;
    // A warning, since a game may have a part that takes only one move.
    return Finding{"eliminated",
                   fmt::format("The referee stopped asking it after {} answer{}, while a rival went on to give {}.",
                               own, own == 1 ? "" : "s", most),
                   fmt::format("Many referees put a bot out for an answer that they cannot read. {}", where_to_look),
                   true};
}

void judge_player(const Result::Player& player, const Result& result, Diagnosis& diagnosis) {
    ++diagnosis.scenes_played;
    diagnosis.answers += player.turns_answered.value_or(0);
    diagnosis.slowest = std::max(
        diagnosis.slowest, std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(player.max_ms)));
    // What a referee refuses of a bot that is gone are the empty lines that it got in its place.
    if (const bool is_gone = player.status == Status::crashed || player.status == Status::timed_out;
        !is_gone && player.errors > 0 && diagnosis.refusals.empty())
        diagnosis.refusals.assign(std::min<std::int64_t>(player.errors, 100'000), player.first_error);
    const std::string_view kind = player.status == Status::crashed     ? "crash"
                                  : player.status == Status::timed_out ? "missing_line"
                                                                       : "dismissed";
    if (player.status != Status::ok)
        add_once(diagnosis, {kind, fmt::format("It ends the match as {}: {}", name_of(player.status), player.detail),
                             where_to_look});
    else if (player.skips > 0)
        add_once(diagnosis, {"slow", fmt::format("It was late in {} turns.", player.skips),
                             "Flush standard output after every answer, think for less time, or raise --timeout."});
    else if (auto elimination = elimination_of(player, result))
        add_once(diagnosis, std::move(*elimination));
}

Played play_once(const Runner& runner, MatchRequest request) {
    Beginning beginning;
    const Result result = RunningMatch(runner, std::move(request)).play({&beginning});
    return {result, beginning.text};
}

/// The other seeds are tried only if the one seed gives one beginning.
Trial try_referee(const Runner& runner, const MatchRequest& request) {
    Trial trial;
    try {
        const Played first = play_once(runner, request);
        trial.results.push_back(first.result);
        const Played second = play_once(runner, request);
        trial.results.push_back(second.result);
        trial.of_referee = difference_in(first.beginning, second.beginning);
        if (!trial.of_referee && first.result.referee_has_seed)
            trial.of_referee = sameness_across_seeds(runner, request, first.beginning);
    } catch (const RefereeFailure& failure) {
        trial.of_referee = {"referee_failed", failure.what(),
                            "`arena play --log-dir DIR` with that --seed keeps the referee's input and output."};
        trial.referee_failed = true;
    }
    return trial;
}

/// `rules` are the runner's. Nothing if the referee fails.
std::optional<Result> play_unseeded(const Runner& runner, worlds::Rules& rules, const MatchRequest& request) {
    auto unseeded = std::make_shared<worlds::referee::GameFile>(*rules.game_file);
    unseeded->seeded = false;
    const struct Restorer {
        worlds::Rules& changed;
        std::shared_ptr<const worlds::referee::GameFile> file;
        ~Restorer() { changed.game_file = file; }
    } restorer{rules, std::exchange(rules.game_file, unseeded)};
    try {
        return play_once(runner, request).result;
    } catch (const RefereeFailure&) {
        return std::nullopt;
    }
}

std::ptrdiff_t players_in_trouble(const Result& result) {
    return std::ranges::count_if(result.players, [](const Result::Player& player) {
        return player.status != Status::ok || stopped_at_the_start(player);
    });
}

/// A referee that does not know ###Seed reads every later line one too late, which looks like a fault of its own or of
/// a bot. If the match goes better without that line, the bots are judged by that match.
void try_without_seeded(const Runner& runner, worlds::Rules& rules, const MatchRequest& request, Trial& trial) {
    if (!trial.of_referee) return; // It has shown that it knows the seed.
    if (!trial.referee_failed && players_in_trouble(trial.results[0]) == 0) return;
    const std::optional<Result> unseeded = play_unseeded(runner, rules, request);
    if (!unseeded || (!trial.referee_failed && players_in_trouble(*unseeded) >= players_in_trouble(trial.results[0])))
        return;
    trial.of_referee = {"seeded",
                        "The match goes wrong with seeded = true, and not without it. With it, " +
                            (trial.referee_failed ? trial.of_referee->title : "a bot fails or is put out at once."),
                        "Take seeded = true out of the game file, unless the referee knows ###Seed. One that does not "
                        "takes ###Start for a bot's move."};
    trial.results = {*unseeded};
}

} // namespace

std::vector<CheckedBot> check_with_referee(Runner& runner, worlds::Rules& rules, worlds::Setup given,
                                           const std::vector<std::string>& bots) {
    const std::vector<std::string> names = given.names;
    given.seed = match_seed;
    given.names.resize(rules.min_players);
    runner.conditions(given); // Refuses what the game does not take, even if no bot starts.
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
    std::size_t players = std::min<std::size_t>(ready.size(), rules.max_players);
    while (!rules.takes(static_cast<int>(players))) ++players;
    for (std::size_t first = 0; first < ready.size(); first += players) {
        std::vector<Entrant> entrants;
        std::vector<Diagnosis*> diagnoses;
        for (std::size_t seat = 0; seat < players; ++seat) {
            entrants.push_back(ready[(first + seat) % ready.size()].first);
            diagnoses.push_back(ready[(first + seat) % ready.size()].second);
        }
        const MatchRequest request{given, entrants};
        Trial trial = try_referee(runner, request);
        if (rules.game_file->seeded) try_without_seeded(runner, rules, request, trial);
        for (const Result& result : trial.results)
            for (std::size_t seat = 0; seat < players; ++seat)
                judge_player(result.players[seat], result, *diagnoses[seat]);
        referee.scenes_played += static_cast<int>(trial.results.size());
        if (trial.of_referee) add_once(referee, std::move(*trial.of_referee));
    }
    for (const auto& [entrant, diagnosis] : ready) add_files(*diagnosis, *entrant.bundle, runner.bot_context());
    add_files(referee, runner.referee()->bundle(), runner.bot_context());
    return checked;
}

} // namespace arena::check
