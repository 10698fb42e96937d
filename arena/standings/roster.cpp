#include "arena/standings/roster.hpp"

#include "arena/results/repeat_command.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

/// `bot.py --depth 3` is another bot than `bot.py --depth 5`, and the same as `python3 ./bot.py --depth 3`.
std::string arguments_in(const std::string& command) {
    std::string arguments;
    for (const std::string& word : support::shell_words(command)) {
        const bool is_flag_or_value = word.starts_with('-') || word.find('=') != std::string::npos ||
                                      support::parse_number<double>(word) || !arguments.empty();
        if (is_flag_or_value && word.find('/') == std::string::npos) arguments += word + ' ';
    }
    return arguments;
}

/// Where a game has no scores, nobody leads when --turns ends it.
bool is_cut_off_draw(const Result& result) {
    const auto& given = result.conditions.given;
    const auto is_level = [](const Result::Player& player) { return player.rank == 1 && player.score == 0; };
    return result.conditions.game_file && result.end == "turn_limit" && result.players.size() > 1 && given &&
           std::ranges::count(*given, "turn_limit") > 0 && std::ranges::all_of(result.players, is_level);
}

} // namespace

void Roster::note_game(const Result& result) {
    if (game_.empty()) {
        game_ = support::lower_case(result.conditions.game);
        if (find_rules_ != nullptr && !result.conditions.game_file) try {
                counted_metrics_ = find_rules_(game_).counted_metrics;
                map_leaves_no_chance_ = find_rules_(game_).map_leaves_no_chance;
            } catch (const support::BadInput&) { // NOLINT(bugprone-empty-catch): results may be of any game.
            }
    }
    if (result.conditions.game != game_ && !support::equal_ignoring_case(result.conditions.game, game_))
        throw support::BadInput("it is a match of {}, and those before it are of {}",
                                support::excerpt(result.conditions.game), support::excerpt(game_));
}

void Roster::note_case(worlds::Seed seed, const Result::Case& solved) {
    if (!contest_) contest_ = solved;
    contest_->negative_scores |= solved.negative_scores;
    if (contest_->minimises != solved.minimises)
        throw support::BadInput("its objective is not that of the matches before it, so their scores do not compare");
    Result::Case& known = cases_.try_emplace(seed, solved).first->second;
    if (known.name != solved.name)
        throw support::BadInput("its seed {} is the case {}, and was {} before, so their scores do not compare", seed,
                                support::excerpt(solved.name), support::excerpt(known.name));
    if (known.hash == 0) known.hash = solved.hash;
    if (solved.hash != 0 && known.hash != solved.hash)
        throw support::BadInput(
            "its case {} is another file than in the matches before it, so their scores do not compare",
            support::excerpt(solved.name));
}

std::string Roster::case_name(worlds::Seed seed) const {
    const auto known = cases_.find(seed);
    return known == cases_.end() ? std::to_string(seed) : known->second.name;
}

void Roster::note_troubles(const Result& result, const Result::Player& player, Bot& bot) const {
    const std::int64_t index = result.index.value_or(0);
    if (player.status == Status::ok) {
        if (result.conditions.game_file && !player.first_error.empty() &&
            (!bot.first_refusal || index < bot.first_refusal->first))
            bot.first_refusal.emplace(index, player.first_error);
    } else if (!bot.first_fault || index < bot.first_fault->index) {
        bot.first_fault = {index, std::string(name_of(player.status)), player.detail,
                           find_rules_ == nullptr ? "" : repeat_command(result, find_rules_),
                           result.referee_has_seed || result.solved};
    }
}

std::optional<Outcome> Roster::read(const Result& result) {
    note_game(result);
    if (result.solved) note_case(result.seed, *result.solved);
    Outcome outcome{result.index.value_or(0), note_batch(result), result.seed};
    if (result.void_cause) {
        for (const Result::Player& player : result.players) outcome.players.push_back({.bot = enrol(player.name)});
        if (result.solved) void_cases_.emplace(result.seed, outcome.players[0].bot);
        if (!batches_[outcome.batch].indexes.contains(outcome.index)) voids_.add_void(outcome, *result.void_cause);
        return std::nullopt;
    }
    conditions_.add(result.conditions, outcome.batch);

    if (result.referee_files) referee_files_.add({}, result.referee_files.get(), true);
    if (!result.ended_at.empty() && (first_ended_at_.empty() || result.ended_at < first_ended_at_))
        first_ended_at_ = result.ended_at;

    const bool in_league = result.batch && result.batch->schedule == league_schedule;
    outcome.players.reserve(result.players.size());
    for (const Result::Player& player : result.players) {
        const std::int64_t turns = player.turns_answered ? *player.turns_answered + player.skips : result.turns;
        outcome.players.push_back({.score = static_cast<double>(player.score),
                                   .skips = static_cast<float>(player.skips),
                                   .errors = static_cast<float>(player.errors),
                                   .mean_ms = static_cast<float>(player.mean_ms),
                                   .max_ms = static_cast<float>(player.max_ms),
                                   .turns = static_cast<float>(std::max(turns, player.skips)),
                                   .bot = note_bot(player, in_league),
                                   .place = static_cast<std::uint8_t>(place_in(result, player)),
                                   .faulty = player.status != Status::ok,
                                   .timed_out = player.status == Status::timed_out});
        Bot& bot = bots_[outcome.players.back().bot];
        // The first release counted no metrics, and no answers.
        if (!latest_is_repeat_)
            bot.metrics.add(player.metrics,
                            player.turns_answered > 0 ? counted_metrics_ : std::span<const std::string>(),
                            player.counters);
        note_troubles(result, player, bot);
    }
    if (latest_is_repeat_) return outcome;
    cut_off_draws_ += is_cut_off_draw(result) ? 1 : 0;
    const BotSet bots = bots_of(outcome);
    // A case counts once, however often it is played.
    if (!result.solved) repeats_.add(result, outcome, bots, map_leaves_no_chance_ && result.conditions.map);
    voids_.add_played(outcome, bots);
    return outcome;
}

bool Roster::has_schedule(std::string_view schedule) const {
    return std::ranges::any_of(batches_, [&](const Batch& batch) { return batch.label.schedule == schedule; });
}

void Roster::note_first_bot(const Result& result) {
    const std::int64_t index = result.index.value_or(0);
    if (index_of_first_bot_ < 0 || result.players.empty()) return;
    const BatchLabel* const label = result.batch ? &*result.batch : nullptr;
    if (label != nullptr && !label->first.empty()) {
        first_bot_ = label->first;
        index_of_first_bot_ = -1;
    } else if (index < index_of_first_bot_) {
        const bool is_scheduled =
            label != nullptr && (label->schedule == "round_robin" || label->schedule == "gauntlet");
        // Two bots take the first seat in turn.
        first_bot_ = result.players[is_scheduled && result.players.size() > 1 ? index % 2 : 0].name;
        index_of_first_bot_ = index;
    }
}

std::optional<int> Roster::number_of(const std::string& name) const {
    const auto entry = bot_numbers_.find(name);
    return entry == bot_numbers_.end() ? std::nullopt : std::optional<int>(entry->second);
}

std::uint32_t Roster::note_batch(const Result& result) {
    static const BatchLabel none;
    const BatchLabel& label = result.batch ? *result.batch : none;
    if (batches_.empty() || batches_[latest_batch_].label.id != label.id) {
        const auto [entry, fresh] = batch_numbers_.try_emplace(label.id, batches_.size());
        if (fresh) batches_.push_back({label});
        latest_batch_ = entry->second;
    }
    Batch& batch = batches_[latest_batch_];
    if (label.games > batch.label.games) batch.label = label;
    note_first_bot(result);
    latest_is_repeat_ = !label.id.empty() && !result.void_cause && !batch.indexes.insert(result.index.value_or(0));
    return latest_batch_;
}

std::uint16_t Roster::enrol(const std::string& name) {
    if (bots_.size() == max_bots && !bot_numbers_.contains(name))
        throw support::BadInput("the results name more than {} bots", max_bots);
    const auto [entry, fresh] = bot_numbers_.try_emplace(name, bots_.size());
    if (fresh) bots_.push_back({name});
    return entry->second;
}

std::uint16_t Roster::note_bot(const Result::Player& player, bool in_league) {
    const std::uint16_t number = enrol(player.name);
    Bot& bot = bots_[number];
    const bool same_command = player.command == bot.command;
    bot.files.add(player.fingerprint, player.files.get(), same_command);
    if (!player.command.empty() && !same_command) bot.command = player.command;
    // A league's fingerprints cover the arguments.
    if (!player.command.empty() && !same_command && !in_league) bot.arguments.insert(arguments_in(bot.command));
    return number;
}

} // namespace arena
