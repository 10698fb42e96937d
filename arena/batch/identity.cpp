#include "arena/batch/identity.hpp"

#include "arena/entrant/program.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <algorithm>

namespace arena {
namespace {

using support::BadInput;

/// A setting that the seed settles can equal a given one by chance, but hardly in so many matches.
constexpr std::size_t results_compared = 24;

std::string hash_of_text(const std::string& text) {
    return fmt::format("{:016x}", worlds::Hash().add_text(text).value());
}

/// Stored files hold this hash, so it never changes.
std::string hash_of_bots(const std::vector<Entrant>& entrants) {
    json::array bots;
    for (const Entrant& entrant : entrants)
        bots.push_back(json::array{entrant.name, entrant.command, entrant.fingerprint});
    return hash_of_text(json::to_text(bots));
}

std::vector<Condition> conditions_with_seed(const BatchIdentity& identity, std::uint32_t seed) {
    worlds::Setup setup = identity.setup;
    setup.seed = seed;
    return listed(identity.runner.conditions(std::move(setup)));
}

std::vector<Condition> schedule_of(const BatchLabel& label) {
    return {{"the batch's seed", std::to_string(label.seed.value_or(0))},
            {"the batch's schedule", label.schedule},
            {"the batch's schedule_version", std::to_string(label.schedule_version)},
            {"the batch's players", std::to_string(label.players)}};
}

/// One that only one side has is passed over: it is newer than the file.
void require_same(const std::vector<Condition>& earlier, const std::vector<Condition>& now) {
    for (const Condition& condition : now) {
        const auto before = std::ranges::find(earlier, condition.name, &Condition::name);
        if (before != earlier.end() && before->value != condition.value)
            throw BadInput("{} was {}, and is now {}", condition.name, support::excerpt(before->value),
                           condition.value);
    }
}

void require_same_program(const Roster::Bot& bot, const Program& program) {
    std::string change = bot.files ? program.change_since(*bot.files) : "";
    if (!bot.files && bot.fingerprint != program.fingerprint() &&
        std::ranges::count(program.first_release_fingerprints(), bot.fingerprint) == 0) {
        const Program::Hashes& files = *program.hashes();
        change = files.size() == 1 ? files.begin()->first + " has changed" : "the results do not say in which file";
    }
    if (!change.empty()) throw BadInput("the program of {} has changed: {}", bot.name, change);
}

void adopt_fingerprints(std::vector<Entrant>& entrants, const Roster& roster, const BatchLabel& earlier) {
    for (const Roster::Bot& bot : roster.bots()) {
        const auto entrant = std::ranges::find(entrants, bot.name, &Entrant::name);
        if (entrant == entrants.end()) throw BadInput("{} played, and is not among the bots now", bot.name);
        if (support::valid_utf8(entrant->command) != bot.command)
            throw BadInput("the command of {} was {}, and is now {}", bot.name, support::excerpt(bot.command, 200),
                           support::excerpt(entrant->command, 200));
        require_same_program(bot, *entrant->program);
        entrant->fingerprint = bot.fingerprint;
        if (entrant->program->has_changed_since_first_release() && bot.fingerprints.size() > 1)
            entrant->fingerprint = entrant->program->first_release_fingerprints()[0];
    }
    if (hash_of_bots(entrants) == earlier.bots) return;
    for (Entrant& entrant : entrants)
        if (std::ranges::count(roster.bots(), entrant.name, &Roster::Bot::name) == 0)
            entrant.fingerprint = entrant.program->first_release_fingerprints()[0];
    if (hash_of_bots(entrants) != earlier.bots)
        throw BadInput("its bots had another order or were more or fewer, or one that has not played yet has changed");
}

} // namespace

void BatchIdentity::take_fingerprints() {
    for (Entrant& entrant : entrants) {
        entrant.program = std::make_shared<const Program>(runner.game().bots, entrant.command);
        entrant.fingerprint = entrant.program->fingerprint();
    }
}

BatchLabel BatchIdentity::label() const {
    BatchLabel label{.seed = schedule.seed,
                     .schedule = schedule.gauntlet ? "gauntlet" : "round_robin",
                     .schedule_version = Schedule::version,
                     .players = schedule.players,
                     .bots = hash_of_bots(entrants)};
    std::string all = label.bots;
    for (const auto& conditions : {schedule_of(label), conditions_with_seed(*this, schedule.seed)})
        for (const Condition& condition : conditions)
            if (!condition.implied) all += fmt::format("\n{}={}", condition.name, condition.value);
    label.id = hash_of_text(all);
    return label;
}

void BatchIdentity::require_conditions_of(const Result& earlier) const {
    require_same({{"game", earlier.conditions.game}}, {{"game", support::lower_case(runner.game().rules.name)}});
    require_same(listed(earlier.conditions), conditions_with_seed(*this, earlier.seed));
}

Resumption resume(ResultsFile& file, BatchIdentity& identity, bool seed_given, worlds::FindRules find_rules) {
    Resumption resumption{{Roster(find_rules)}};
    Roster& roster = resumption.history.roster;
    std::map<std::uint32_t, Conditions> samples;
    const ResultsEnd end = file.read([&](const Result& result) {
        if (!result.batch || !result.batch->seed || result.batch->games < 1)
            throw BadInput("it is not the result of a batch");
        resumption.history.outcomes.push_back(roster.read(result));
        if (samples.size() < results_compared) samples.emplace(result.seed, result.conditions);
    });
    try {
        if (roster.batches().size() > 1)
            throw BadInput("it holds the results of {} different batches", roster.batches().size());
        if (!samples.empty()) {
            const BatchLabel& earlier = resumption.label.emplace(roster.batches()[0].label);
            if (!seed_given) identity.schedule.seed = earlier.seed.value_or(0);
            require_same({{"game", roster.game()}}, {{"game", support::lower_case(identity.runner.game().rules.name)}});
            if (!identity.setup.rules_version) identity.setup.rules_version = samples.begin()->second.rules_version;
            require_same(schedule_of(earlier), schedule_of(identity.label()));
            for (const auto& [seed, conditions] : samples)
                require_same(listed(conditions), conditions_with_seed(identity, seed));
            adopt_fingerprints(identity.entrants, roster, earlier);
            // The first release's batches go on, but their standings must warn of the two versions.
            for (Entrant& entrant : identity.entrants)
                if (entrant.program->has_changed_since_first_release())
                    entrant.fingerprint = entrant.program->fingerprint();
        }
    } catch (const BadInput& error) {
        throw BadInput("cannot resume {}: {}", file.path(), error.what());
    }
    if (end.torn_line != 0)
        support::complain(fmt::format("warning: {}: line {} is torn, and is cut off", file.path(), end.torn_line));
    file.mend();
    return resumption;
}

} // namespace arena
