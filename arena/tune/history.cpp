#include "arena/tune/history.hpp"

#include "support/bad_input.hpp"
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

std::string schedule_of(const Lineup& lineup, Objective objective) {
    std::string schedule = fmt::format("{}objective={}", schedule_start, name_of(objective));
    for (const Parameter& parameter : lineup.parameters()) schedule += ' ' + parameter.text();
    return schedule;
}

BatchLabel label_of(const Lineup& lineup, Objective objective, const BatchIdentity& identity) {
    BatchLabel label = identity.label();
    label.schedule = schedule_of(lineup, objective);
    label.schedule_version = tuning_version;
    label.id = fmt::format("{:016x}", worlds::Hash().add_text(label.id).add_text(label.schedule).value());
    return label;
}

void require_same_rounds(const BatchLabel& earlier, const BatchLabel& now) {
    if (earlier.schedule_version != now.schedule_version)
        throw BadInput("another release of the arena tuned in another way");
    if (earlier.seed != now.seed) throw BadInput("the seed was {}, and is now {}", *earlier.seed, *now.seed);
    if (earlier.players != now.players)
        throw BadInput("--players was {}, and is now {}", earlier.players.text(), now.players.text());
}

/// The next `NAME=VALUE` of a schedule. A name may have spaces in it, and a value has none.
std::string_view take_item(std::string_view& schedule) {
    const std::string_view item = schedule.substr(0, schedule.find(' ', schedule.find('=')));
    schedule.remove_prefix(std::min(item.size() + 1, schedule.size()));
    return item;
}

[[noreturn]] void refuse_change(std::string_view was, std::string_view is, std::string_view advice = {}) {
    throw BadInput("it had {} where there is now {}{}", was.empty() ? "nothing" : support::excerpt(was, 200),
                   is.empty() ? "nothing" : is, advice);
}

/// The parameters as an earlier schedule has them. Throws BadInput unless its results are evidence for this run.
Parameters parameters_in(std::string_view schedule, const Lineup& lineup, Objective objective) {
    schedule.remove_prefix(schedule_start.size());
    const std::string aim = fmt::format("objective={}", name_of(objective));
    if (const std::string_view item = take_item(schedule); item != aim) refuse_change(item, aim);
    Parameters parameters;
    for (const Parameter& now : lineup.parameters()) {
        const std::string_view item = take_item(schedule);
        if (!item.starts_with(now.name + '=')) refuse_change(item, now.text());
        Parameter& was = parameters.emplace_back(parse_parameter(item));
        was.declared_name = now.declared_name;
        if (was.whole != now.whole || was.start != now.start || was.min < now.min || was.max > now.max)
            refuse_change(item, now.text(), ". A range may widen, but the start and the type must stay");
    }
    if (!schedule.empty()) refuse_change(take_item(schedule), "");
    return parameters;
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
        identity.take_over_from(result, seed_given);
        identity.require_conditions_of(result);
        require_same_rounds(earlier, label_of(lineup, objective, identity));
        tuning_ =
            std::make_unique<Tuning>(lineup, earlier, objective, parameters_in(earlier.schedule, lineup, objective));
    };
    const auto go_on_with = [&](const std::string& schedule) {
        if (schedule != tuning_->label().schedule) tuning_->widen(parameters_in(schedule, lineup, objective), schedule);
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
        go_on_with(result.batch->schedule);
        tuning_->add(result);
        games_wanted_ = std::min(result.batch->games, max_games);
    };
    if (file != nullptr && !file->empty()) {
        try {
            file->read(take);
            if (tuning_) require_same_bots(identity, tuning_->label(), roster, file->path());
        } catch (const BadInput& error) {
            throw BadInput("cannot resume {}", error.what());
        }
        file->mend();
    }
    if (!tuning_) tuning_ = std::make_unique<Tuning>(lineup, label_of(lineup, objective, identity), objective);
    const std::string schedule = schedule_of(lineup, objective);
    has_new_ranges_ = schedule != tuning_->label().schedule;
    go_on_with(schedule);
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
