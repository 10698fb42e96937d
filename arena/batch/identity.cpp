#include "arena/batch/identity.hpp"

#include "arena/standings/history.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "worlds/referee/rules.hpp"

#include <algorithm>

namespace arena {
namespace {

using support::BadInput;

/// A setting that the seed settles can equal a given one by chance, but hardly in so many matches.
constexpr std::size_t results_compared = 24;

/// Stored files hold this hash, so it never changes.
std::string hash_of_bots(const std::vector<Entrant>& entrants,
                         const std::function<std::string(const Entrant&)>& id_of) {
    json::array bots;
    for (const Entrant& entrant : entrants) bots.push_back(json::array{entrant.name, entrant.command, id_of(entrant)});
    return hash_of_text(json::to_text(bots));
}

std::vector<Condition> conditions_with_seed(const BatchIdentity& identity, worlds::Seed seed, std::size_t players) {
    worlds::Setup setup = with_players(identity.setup, players);
    setup.seed = seed;
    return listed(identity.runner.conditions(std::move(setup)));
}

/// Every result holds it, so it is short.
std::string label_of_seeds(const SeedList& seeds) {
    constexpr std::size_t longest = 60;
    const std::string text = seed_list_text(seeds);
    return text.size() <= longest ? text : fmt::format("{} seeds with hash {}", seeds.size(), hash_of_text(text));
}

std::vector<Condition> schedule_of(const BatchLabel& label) {
    return {
        {.name = "--seeds", .value = label.seeds.empty() ? "not given" : label.seeds, .implied = label.seeds.empty()},
        {"the batch's seed", std::to_string(label.seed.value_or(0))},
        {"the batch's schedule", label.schedule},
        {"the batch's schedule_version", std::to_string(label.schedule_version)},
        {"the batch's players", label.players.text()}};
}

void require_same(const std::vector<Condition>& earlier, const std::vector<Condition>& now) {
    if (const std::string change = first_difference(earlier, now); !change.empty())
        throw BadInput("{}. Put that back, or play on into another file", change);
}

void require_same_commands(const std::vector<Entrant>& entrants, const Roster& roster) {
    for (const Roster::Bot& bot : roster.bots()) {
        const auto entrant = std::ranges::find(entrants, bot.name, &Entrant::name);
        if (entrant == entrants.end()) throw BadInput("{} played, and is not among the bots now", bot.name);
        if (!bot.command.empty() && support::valid_utf8(entrant->command) != bot.command)
            throw BadInput("the command of {} was {}, and is now {}", bot.name, support::excerpt(bot.command, 200),
                           support::excerpt(entrant->command, 200));
    }
}

void require_same_contest(const Result& earlier, const Runner& runner) {
    const auto& file = earlier.conditions.game_file;
    if (earlier.solved && file && runner.referee() != nullptr && file->hash != runner.referee()->game_file().hash)
        throw BadInput(
            "the cases, the game file or its referee have changed. Put them back, or play on into another file");
}

/// A file that is older than this was the same in every match.
FilesRead::Time start_of_results(const Roster& roster, const std::string& path) {
    const FilesRead::Time first_ended(std::chrono::seconds(seconds_of(roster.first_ended_at()) + 1));
    return std::min(first_ended, stamp_of(path) ? stamp_of(path).changed : first_ended);
}

void continue_from(const Bundle& bundle, const RecordedFiles& recorded, FilesRead::Time since) {
    if (!recorded.conflict.empty()) throw BadInput("the results hold two versions of {}", recorded.conflict);
    if (recorded.hashes && (bundle.id == hash_of_text(forfeit_label)) != recorded.hashes->contains(forfeit_label))
        throw BadInput("it could start in one run, and not in the other");
    bundle.files->continue_from(recorded.hashes.value_or(FileHashes()), recorded.fingerprint, since);
}

} // namespace

void BatchIdentity::continue_files(const Roster& roster, const std::string& path,
                                   const std::function<std::string(const std::string&)>& entrant_of) {
    const FilesRead::Time since = start_of_results(roster, path);
    for (const Entrant& entrant : entrants) entrant.bundle->require_known(runner.bot_context());
    try {
        if (const PreparedReferee* referee = runner.referee())
            continue_from(referee->bundle(), roster.referee_files(), since);
    } catch (const BadInput& error) {
        throw BadInput("the game file or its referee has changed: {}", error.what());
    }
    for (const Roster::Bot& bot : roster.bots()) {
        const auto entrant = std::ranges::find(entrants, entrant_of(bot.name), &Entrant::name);
        if (entrant == entrants.end() || bot.command.empty()) continue; // All its matches may have been void.
        const bool is_bundled = entrant->bundle->form == Bundle::Form::bundled;
        if (!bot.files.hashes && !(is_bundled && bot.files.fingerprint == entrant->bundle->id))
            throw BadInput("the results do not say which files {} had. Play on into another file, and give `arena "
                           "report` both",
                           bot.name);
        try {
            continue_from(*entrant->bundle, bot.files, since);
        } catch (const BadInput& error) {
            throw BadInput("the program of {} has changed: {}. Restore it, or name another file", entrant->name,
                           error.what());
        }
    }
}

bool BatchIdentity::has_bots_of(const BatchLabel& earlier, const Roster& roster,
                                const std::function<std::string(const std::string&)>& entrant_of) const {
    // An earlier release hashed the fingerprints.
    const auto fingerprint_of = [&](const Entrant& entrant) {
        const auto bot = std::ranges::find(roster.bots(), entrant.name,
                                           [&](const Roster::Bot& each) { return entrant_of(each.name); });
        return bot == roster.bots().end() ? entrant.bundle->id : bot->files.fingerprint;
    };
    return label().bots == earlier.bots || hash_of_bots(entrants, fingerprint_of) == earlier.bots;
}

BatchLabel BatchIdentity::label() const {
    BatchLabel label{.seed = schedule.seeds.empty() ? std::optional(schedule.seed) : std::nullopt,
                     .schedule = schedule.gauntlet ? "gauntlet" : "round_robin",
                     .schedule_version = Schedule::version,
                     .players = schedule.players,
                     .bots = hash_of_bots(entrants, [](const Entrant& entrant) { return entrant.bundle->id; }),
                     .seeds = label_of_seeds(schedule.seeds)};
    std::string all = label.bots;
    for (const auto& conditions : {schedule_of(label), conditions_with_seed(*this, schedule.seed, setup.names.size())})
        for (const Condition& condition : conditions)
            if (!condition.implied) all += fmt::format("\n{}={}", condition.name, condition.value);
    label.id = hash_of_text(all);
    return label;
}

void BatchIdentity::take_over_from(const Result& earlier, bool seed_given) {
    require_same({{"game", earlier.conditions.game}}, {{"game", support::lower_case(runner.game().rules.name)}});
    if (!seed_given) schedule.seed = earlier.batch->seed.value_or(0);
    if (!setup.rules_version) setup.rules_version = earlier.conditions.rules_version;
}

void BatchIdentity::require_conditions_of(const Result& earlier) const {
    require_same_contest(earlier, runner);
    require_same(listed(earlier.conditions), conditions_with_seed(*this, earlier.seed, earlier.players.size()));
}

void require_same_cases(const Roster& roster, const Runner& runner) {
    const worlds::referee::Contest* const contest = worlds::referee::contest_of(runner.game().rules);
    if (contest == nullptr) return;
    for (const auto& [seed, played] : roster.cases()) {
        if (seed >= contest->files.size()) continue; // It is not played again.
        if (played.name != contest->name_of(seed))
            throw BadInput("seed {} was the case {}, and is now {}. The old cases must stay, and new ones need names "
                           "that come after theirs",
                           seed, support::excerpt(played.name), support::excerpt(contest->name_of(seed)));
        if (played.hash != 0 && played.hash != runner.referee()->cases()->hash_of(seed))
            throw BadInput("the case {} has changed since it was played, so its scores would not compare. Put it back",
                           support::excerpt(played.name));
    }
}

Resumption resume(ResultsFile& file, BatchIdentity& identity, bool seed_given, const worlds::FindRules& find_rules) {
    Resumption resumption{{Roster(find_rules)}};
    Roster& roster = resumption.history.roster;
    std::map<std::pair<worlds::Seed, std::size_t>, Result> samples; // By seed and number of players.
    file.read([&](const Result& result) {
        if (!result.batch || (!result.batch->seed && result.batch->seeds.empty()) || result.batch->games < 1)
            throw BadInput("it is not the result of a batch");
        if (const std::optional<Outcome> outcome = roster.read(result)) resumption.history.outcomes.push_back(*outcome);
        if (samples.size() < results_compared) samples.emplace(std::pair(result.seed, result.players.size()), result);
    });
    try {
        if (roster.batches().size() > 1)
            throw BadInput("it holds the results of {} different batches", roster.batches().size());
        if (!samples.empty()) {
            const BatchLabel& earlier = resumption.label.emplace(roster.batches()[0].label);
            identity.take_over_from(samples.begin()->second, seed_given);
            require_same_cases(roster, identity.runner);
            require_same_contest(samples.begin()->second, identity.runner); // More cases would also be other seeds.
            require_same(schedule_of(earlier), schedule_of(identity.label()));
            require_same_commands(identity.entrants, roster);
            identity.continue_files(roster, file.path(), std::identity());
            for (const auto& [match, sample] : samples) identity.require_conditions_of(sample);
            if (!identity.has_bots_of(earlier, roster, std::identity()))
                throw BadInput(
                    "its bots had another order or were more or fewer, or one that has not played yet has changed");
        }
    } catch (const BadInput& error) {
        throw BadInput("cannot resume {}: {}", file.path(), error.what());
    }
    file.mend();
    return resumption;
}

} // namespace arena
