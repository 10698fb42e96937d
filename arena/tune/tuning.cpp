#include "arena/tune/tuning.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena::tune {
namespace {

// A batch with the same seed starts at 0, so its seeds are fresh too.
constexpr std::int64_t first_tuning_draw = std::int64_t{1} << 30;
constexpr std::int64_t first_confirmation_draw = std::int64_t{1} << 31;
constexpr std::int64_t faulty_rounds_to_give_up = 20;
constexpr std::int64_t games_to_wait_for_a_score = 40;
constexpr std::size_t most_checkpoints = 256;

Lineup::Names names_of_versions(const Lineup& lineup, const char* first, const char* second) {
    const std::string& name = lineup.entrants()[0].name;
    return {name + first, name + second};
}

BatchLabel confirmation_label(const Tuning& tuning) {
    BatchLabel label = tuning.label();
    label.id = Confirmation::id_for(tuning);
    label.schedule = confirmation_schedule;
    label.games = 0;
    return label;
}

} // namespace

Tuning::Tuning(const Lineup& lineup, const BatchLabel& label, Objective objective, const Parameters& first)
    : PairedRounds(lineup, label, names_of_versions(lineup, ".A", ".B"), first_tuning_draw), objective_(objective),
      search_(first, objective, *label.seed), course_{checkpoint()} {
    use_cases(lineup.cases(false), false);
}

void Tuning::widen(const Parameters& parameters, std::string schedule) {
    search_.widen(parameters);
    set_schedule(std::move(schedule));
}

void Tuning::require_scores() const {
    if (doubts_scores_ && objective_ == Objective::score && signs().ranks_differ && !signs().any_score)
        throw support::BadInput("--objective score needs scores, and the referee gave ranks with every score 0 in {} "
                                "matches. Use --objective rank",
                                games_played());
}

std::optional<Assignment> Tuning::next() {
    if (games_played() >= games_to_wait_for_a_score) require_scores();
    std::optional<Assignment> assignment = PairedRounds::next();
    if (!assignment || !search_.has_only_faults() || search_.rounds() < faulty_rounds_to_give_up) return assignment;
    const auto bot = std::ranges::find(roster().bots(), names()[0], &Roster::Bot::name);
    const Roster::Fault fault = bot == roster().bots().end()
                                    ? Roster::Fault()
                                    : bot->first_fault.value_or(Roster::Fault{.status = "it never answered in time"});
    throw support::BadInput(
        "{} faulted with all the values tried in {} matches, so there is nothing to tune. The first: {}, {}\n{}",
        lineup().entrants()[0].name, games_played(), fault.status, fault.detail, fault.command);
}

void Tuning::learn(const Round& round) {
    search_.learn(round);
    headway_.add(round, lineup().parameters(), objective_);
    const double share = (round.performances[0].win_share + round.performances[1].win_share) / 2;
    win_share_ += (share - win_share_) / static_cast<double>(search_.rounds());
    if (search_.rounds() % rounds_between_checkpoints_ != 0) return;
    course_.push_back(checkpoint());
    if (course_.size() <= most_checkpoints) return;
    rounds_between_checkpoints_ *= 2;
    std::erase_if(course_, [&](const Checkpoint& point) { return point.games / 2 % rounds_between_checkpoints_ != 0; });
}

Tuning::Checkpoint Tuning::checkpoint() const {
    return {2 * search_.rounds(), search_.estimate(), headway_.ahead() - headway_.behind()};
}

std::vector<Tuning::Checkpoint> Tuning::course() const {
    std::vector<Checkpoint> points = course_;
    if (points.back().games != 2 * search_.rounds()) points.push_back(checkpoint());
    return points;
}

Confirmation::Confirmation(const Tuning& tuning, std::int64_t earlier)
    : PairedRounds(tuning.lineup(), confirmation_label(tuning), names_of_versions(tuning.lineup(), ".tuned", ".start"),
                   first_confirmation_draw + earlier * (max_games / 2)),
      versions_{tuning.search().estimate(), starts_of(tuning.lineup().parameters())}, tally_(tuning.lineup().rivals()) {
    use_cases(tuning.lineup().cases(true), true);
}

std::string Confirmation::id_for(const Tuning& tuning) {
    const std::string command = tuning.lineup().command_for(tuning.search().estimate());
    return fmt::format("{:016x}", worlds::Hash().add_text(tuning.label().id).add_text(command).value());
}

} // namespace arena::tune
