#include "arena/standings/breakdown.hpp"

#include "arena/standings/case_standings.hpp"
#include "arena/statistics/win_rate.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

/// One bot's players in one group.
struct GroupSums {
    Standings::Counts counts;
    double score = 0;
    std::optional<double> relative;
    Standings::Record in_round;
    WinRate win_rate;

    void add(const Outcome& match, const Outcome::Player& player) {
        const bool shared = std::ranges::any_of(
            match.players, [&](const Outcome::Player& other) { return other.bot != player.bot && other.place == 1; });
        ++counts.games;
        ++(player.place != 1 ? counts.losses : shared ? counts.draws : counts.wins);
        score += player.score;
        if (const std::optional<double> share = share_beaten_by(match, player))
            in_round = {in_round.games + 1, in_round.points + *share};
    }

    void add_alone(const Outcome& match, const CaseTable& table, const CaseScale& scale) {
        const CaseTable::Runs run = CaseTable::Runs::of(match.players[0]);
        ++counts.games;
        counts.faults += 1 - run.solved;
        score += run.sum;
        if (scale.is_relative())
            relative = relative.value_or(0) + scale.relative(run, scale.best_in(table.by_seed().at(match.seed)));
    }

    void end_round() {
        const auto [games, points] = std::exchange(in_round, {});
        if (games == 0) return;
        counts.overall = {counts.overall.games + games, counts.overall.points + points};
        win_rate.add_round(games, points);
    }
};

struct GroupOfMatches {
    std::int64_t games = 0;
    double lowest = HUGE_VAL;
    std::map<int, GroupSums> by_bot;
};

worlds::Value plainest(double number) {
    if (number == std::trunc(number) && std::abs(number) < 1e15) return static_cast<std::int64_t>(number);
    return number;
}

} // namespace

BreakdownBuilder::BreakdownBuilder(const std::string& path)
    : text_(path), is_by_case_(support::equal_ignoring_case(path, "case")),
      path_(is_by_case_ || support::equal_ignoring_case(path, "seat") ? std::nullopt
                                                                      : std::optional(ResultPath("--by", path))),
      per_player_(!path_ || path_->is_per_player()) {}

void BreakdownBuilder::note(const boost::json::object& result, std::size_t players) {
    if (!per_player_) return keys_.push_back(key_of(path_->values_in(result)));
    first_keys_.push_back(static_cast<std::uint32_t>(keys_.size()));
    for (std::size_t seat = 0; seat < players; ++seat) keys_.push_back(key_of(path_->values_in(result, seat)));
}

BreakdownBuilder::Key BreakdownBuilder::key_of(const std::vector<worlds::Value>& values) {
    if (values.empty()) return {};
    if (const std::optional<double> number = number_of(values[0])) return {Key::Kind::number, *number};
    const auto [entry, fresh] = word_numbers_.try_emplace(values[0], words_.size());
    if (fresh) words_.push_back(values[0]);
    if (words_.size() > max_words)
        throw support::BadInput("--by {} has more than {} different words", support::excerpt(text_), max_words);
    return {Key::Kind::word, static_cast<double>(entry->second)};
}

BreakdownBuilder::Key BreakdownBuilder::key_of(const Outcome& match, std::size_t seat) const {
    if (!path_) return {Key::Kind::number, static_cast<double>(is_by_case_ ? match.seed : seat)};
    return keys_[per_player_ ? first_keys_[match.serial] + seat : match.serial];
}

std::vector<double> BreakdownBuilder::upper_ends(const Rounds& rounds) const {
    std::vector<double> numbers;
    rounds.for_each([&](Round round) {
        for (const Outcome& match : round)
            for (std::size_t seat = 0; seat < (per_player_ ? match.players.size() : 1); ++seat)
                if (const Key key = key_of(match, seat); key.kind == Key::Kind::number) numbers.push_back(key.value);
    });
    if (numbers.empty()) return {};
    std::ranges::sort(numbers);
    std::vector<double> quarters;
    for (std::size_t quarter = 1; quarter <= 4; ++quarter)
        quarters.push_back(numbers[(numbers.size() * quarter - 1) / 4]);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return path_ && numbers.size() > max_numbers ? quarters : numbers;
}

Standings::Breakdown BreakdownBuilder::finish(const Rounds& rounds, const Roster& roster, const Standings& standings,
                                              const CaseTable* cases) const {
    if (path_) path_->require_found();
    if (is_by_case_ && cases == nullptr && rounds.match_count() > 0)
        throw support::BadInput("--by case needs matches of one player. For others, use --by seed");
    const std::optional<CaseScale> scale = cases != nullptr ? std::optional(scale_of(*cases, roster)) : std::nullopt;
    const std::vector<double> ends = upper_ends(rounds);
    std::map<Key, GroupOfMatches> groups;
    std::vector<GroupSums*> in_round;
    rounds.for_each([&](Round round) {
        for (const Outcome& match : round) {
            boost::container::small_flat_set<GroupOfMatches*, 8> counted;
            for (std::size_t seat = 0; seat < match.players.size(); ++seat) {
                const Key key = key_of(match, seat);
                GroupOfMatches& group =
                    groups[key.kind == Key::Kind::number ? Key{key.kind, *std::ranges::lower_bound(ends, key.value)}
                                                         : key];
                group.lowest = std::min(group.lowest, key.value);
                if (counted.insert(&group).second) ++group.games;
                in_round.push_back(&group.by_bot[match.players[seat].bot]);
                if (scale)
                    in_round.back()->add_alone(match, *cases, *scale);
                else
                    in_round.back()->add(match, match.players[seat]);
            }
        }
        for (GroupSums* sums : in_round) sums->end_round();
        in_round.clear();
    });

    Standings::Breakdown breakdown{text_, {}, is_by_case_};
    const auto add_group = [&](const Key& key, std::optional<worlds::Value> value) {
        const auto found = groups.find(key);
        if (found == groups.end()) return;
        const GroupOfMatches& group = found->second;
        Standings::Group& added = breakdown.groups.emplace_back(Standings::Group{std::move(value), {}, group.games});
        if (key.kind == Key::Kind::number && group.lowest < key.value) {
            added.range = {group.lowest, key.value};
            added.value = fmt::format("{:.10g} to {:.10g}", group.lowest, key.value);
        }
        for (const Standings::Row& row : standings.rows) {
            const auto sums = group.by_bot.find(roster.number_of(row.name).value_or(-1));
            if (sums == group.by_bot.end()) continue;
            const GroupSums& own = sums->second;
            const auto games = static_cast<double>(own.counts.games);
            added.rows.push_back(
                {row.name, own.counts, own.score / std::max(games - static_cast<double>(own.counts.faults), 1.0),
                 own.win_rate.interval(), own.relative ? std::optional(*own.relative / games) : std::nullopt});
        }
    };
    for (const auto& [key, group] : groups)
        if (key.kind == Key::Kind::number)
            add_group(key, is_by_case_ && roster.contest() ? roster.case_name(static_cast<worlds::Seed>(key.value))
                                                           : plainest(key.value));
    for (const auto& [word, number] : word_numbers_) add_group({Key::Kind::word, static_cast<double>(number)}, word);
    add_group({}, std::nullopt);
    return breakdown;
}

} // namespace arena
