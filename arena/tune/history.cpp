#include "arena/tune/history.hpp"

#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena::tune {
namespace {

using support::BadInput;

/// Goes up whenever the same results would be read as other rounds, or the same rounds would have other seeds.
constexpr int tuning_version = 1;
constexpr std::string_view schedule_start = "tuning ";
/// A setting that the seed settles can equal a given one by chance, but hardly in so many matches.
constexpr std::int64_t games_compared = 48;

BatchLabel label_of(const Lineup& lineup, Objective objective, const BatchIdentity& identity) {
    BatchLabel label = identity.label();
    label.schedule = fmt::format("{}objective={}", schedule_start, name_of(objective));
    for (const Parameter& parameter : lineup.parameters()) label.schedule += ' ' + parameter.text();
    label.schedule_version = tuning_version;
    label.id = fmt::format("{:016x}", worlds::Hash().add_text(label.id).add_text(label.schedule).value());
    return label;
}

void require_same_schedule(const BatchLabel& earlier, const BatchLabel& now) {
    if (earlier.schedule_version != now.schedule_version)
        throw BadInput("another release of the arena tuned in another way");
    if (earlier.seed != now.seed) throw BadInput("the seed was {}, and is now {}", *earlier.seed, *now.seed);
    if (earlier.players != now.players) throw BadInput("--players was {}, and is now {}", earlier.players, now.players);
    const std::vector<std::string_view> before = support::split(earlier.schedule, ' ');
    const std::vector<std::string_view> after = support::split(now.schedule, ' ');
    const auto [was, is] = std::ranges::mismatch(before, after);
    if (was != before.end() || is != after.end())
        throw BadInput("it had {} where there is now {}", was == before.end() ? "nothing" : support::excerpt(*was, 200),
                       is == after.end() ? "nothing" : *is);
}

/// The versions of the tuned bot have a dot and a word after its name.
std::string entrant_of(const std::string& name, const std::vector<Entrant>& entrants) {
    return std::ranges::count(entrants, name, &Entrant::name) > 0 ? name : entrants[0].name;
}

void require_same_bots(BatchIdentity& identity, const BatchLabel& earlier, const Roster& roster,
                       const std::string& path) try {
    const auto entrant = [&](const std::string& name) { return entrant_of(name, identity.entrants); };
    identity.continue_files(roster, path, entrant);
    if (!identity.has_bots_of(earlier, roster, entrant))
        throw BadInput("the bot or its opponents had other commands, names or programs");
} catch (const BadInput& error) {
    throw BadInput("{}: {}", path, error.what());
}

} // namespace

History::History(const Lineup& lineup, Objective objective, BatchIdentity& identity, ResultsFile* file,
                 bool seed_given) {
    const auto begin_with = [&](const Result& result) {
        const BatchLabel& earlier = *result.batch;
        if (!seed_given) identity.schedule.seed = *earlier.seed;
        if (!identity.setup.rules_version) identity.setup.rules_version = result.conditions.rules_version;
        identity.require_conditions_of(result);
        const BatchLabel now = label_of(lineup, objective, identity);
        require_same_schedule(earlier, now);
        tuning_ = std::make_unique<Tuning>(lineup, earlier, objective);
    };
    Roster roster;
    const auto take = [&](const Result& result) {
        roster.read(result);
        const bool confirms = tuning_ && result.batch && result.batch->schedule == confirmation_schedule;
        if (!result.batch || !result.batch->seed || *result.index >= max_games ||
            (!confirms && !result.batch->schedule.starts_with(schedule_start)))
            throw BadInput("it is not the result of a tuning run");
        if (confirms) {
            if (!confirmations_.contains(result.batch->id)) confirmation_ids_.push_back(result.batch->id);
            return confirmations_[result.batch->id].push_back(result);
        }
        if (!tuning_) begin_with(result);
        if (result.batch->id != tuning_->label().id) throw BadInput("it is a result of another tuning run");
        if (tuning_->games_played() < games_compared) identity.require_conditions_of(result);
        tuning_->add(result);
        games_wanted_ = std::min(result.batch->games, max_games);
    };
    if (file != nullptr && !file->empty()) {
        try {
            const std::size_t line = file->read(take).torn_line;
            if (tuning_) require_same_bots(identity, tuning_->label(), roster, file->path());
            if (line != 0)
                support::complain(fmt::format("warning: {}: line {} is torn, and is cut off", file->path(), line));
        } catch (const BadInput& error) {
            throw BadInput("cannot resume {}", error.what());
        }
        file->mend();
    }
    if (!tuning_) tuning_ = std::make_unique<Tuning>(lineup, label_of(lineup, objective, identity), objective);
}

std::unique_ptr<Confirmation> History::confirmation() const {
    const auto same = std::ranges::find(confirmation_ids_, Confirmation::id_for(*tuning_));
    auto confirmation = std::make_unique<Confirmation>(*tuning_, same - confirmation_ids_.begin());
    if (same == confirmation_ids_.end()) return confirmation;
    for (const Result& result : confirmations_.at(*same)) {
        confirmation->add(result);
        confirmation->want_games(std::min(result.batch->games, max_games));
    }
    return confirmation;
}

} // namespace arena::tune
