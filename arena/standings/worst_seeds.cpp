#include "arena/standings/worst_seeds.hpp"

#include "arena/results/repeat_command.hpp"
#include "arena/standings/case_standings.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace arena {
namespace {

constexpr std::string_view seed_flag = " --seed ";

struct Shortfall {
    Standings::Worst::Seed seed;
    std::uint32_t serial = 0;
    double amount = 0;
};
using RowsByBot = std::vector<const Standings::Row*>;

/// What a bot got in a match, and what it should have got. With no opponents that is its score.
std::optional<std::pair<double, double>> got_and_expected(const Outcome& match, int bot, bool by_score,
                                                          const std::vector<const Standings::Row*>& rows) {
    if (by_score)
        return std::pair(std::ranges::find(match.players, bot, &Outcome::Player::bot)->score, rows[bot]->mean_score);
    const std::optional<double> share = share_beaten(match, bot);
    if (!share) return std::nullopt;
    double expected = 0;
    int opponents = 0;
    for (const Outcome::Player& other : match.players) {
        if (other.bot == bot) continue;
        expected += expected_share(rows[bot]->rating.elo.value_or(0) - rows[other.bot]->rating.elo.value_or(0));
        ++opponents;
    }
    return std::pair(*share, expected / opponents);
}

std::optional<Shortfall> shortfall_in(Round round, int bot, bool by_score, const RowsByBot& rows) {
    Shortfall next{{round[0].seed}};
    double least = HUGE_VAL;
    for (const Outcome& match : round) {
        const auto figures = got_and_expected(match, bot, by_score, rows);
        if (!figures) continue;
        ++next.seed.games;
        next.seed.got += figures->first;
        next.seed.expected += figures->second;
        if (figures->first >= least) continue;
        least = figures->first;
        next.seed.index = match.index;
        next.serial = match.serial;
    }
    next.amount = next.seed.expected - next.seed.got;
    if (next.seed.games == 0 || (!by_score && next.amount <= 0)) return std::nullopt;
    for (const int other : bots_of(round[0]))
        if (other != bot) next.seed.opponents.push_back(rows[other]->name);
    return next;
}

/// Of its worst run in the round: behind the best of the case, or with no `all` behind its own mean. Failures lead.
std::optional<Shortfall> shortfall_alone(Round round, const CaseScale& scale, const CaseTable::Case* all,
                                         const Standings::Row& row) {
    const std::optional<double> best = all != nullptr ? scale.best_in(*all) : row.mean_score;
    std::optional<Shortfall> worst;
    for (const Outcome& match : round) {
        const CaseTable::Runs run = CaseTable::Runs::of(match.players[0]);
        Shortfall next{{.seed = match.seed,
                        .games = 1,
                        .got = match.players[0].score,
                        .expected = best.value_or(0),
                        .index = match.index,
                        .failed = run.solved == 0},
                       match.serial};
        next.amount = (next.seed.expected - next.seed.got) * (scale.minimises() ? -1 : 1);
        if (all != nullptr && scale.is_relative())
            next.amount = 100 - next.seed.relative.emplace(scale.relative(run, best));
        if (next.seed.failed) next.amount = HUGE_VAL;
        if ((all == nullptr || next.amount > 0) && (!worst || next.amount > worst->amount)) worst = next;
    }
    return worst;
}

} // namespace

void WorstSeeds::note(const Result& result, std::uint32_t serial) {
    const auto is_own = [&](const Result::Player& player) { return support::equal_ignoring_case(player.name, name_); };
    if (std::ranges::none_of(result.players, is_own)) return;
    seeds_decide_ = seeds_decide_ && result.referee_has_seed;
    std::string command = repeat_command(result, find_rules_);
    boost::replace_first(command, fmt::format("{}{}", seed_flag, result.seed), seed_flag);
    sources_.push_back({serial, &*commands_.insert(std::move(command)).first});
    std::error_code ignored;
    if (!result.replay.empty() && std::filesystem::exists(root_ / result.replay, ignored))
        replays_[serial] = result.replay;
}

Standings::Worst WorstSeeds::finish(const Rounds& rounds, const Roster& roster, const Standings& standings,
                                    const CaseTable* cases) const {
    std::vector<const Standings::Row*> rows(roster.bots().size());
    std::vector<std::string> names;
    for (const Standings::Row& row : standings.rows) {
        rows[*roster.number_of(row.name)] = &row;
        names.push_back(row.name);
    }
    const int bot = *roster.number_of(support::name_among("bot", name_, names));
    Standings::Worst worst{rows[bot]->name, rows[bot]->overall.games == 0};
    worst.against_best = cases != nullptr && std::ranges::count_if(standings.rows, [](const Standings::Row& row) {
                                                 return row.games > 0;
                                             }) > 1;

    worst.seeds_decide = seeds_decide_;

    std::vector<Shortfall> kept;
    rounds.for_each([&](Round round) {
        if (!bots_of(round[0]).contains(bot)) return;
        std::optional<Shortfall> next =
            cases == nullptr
                ? shortfall_in(round, bot, worst.by_score, rows)
                : shortfall_alone(round, scale_of(*cases, roster),
                                  worst.against_best ? &cases->by_seed().at(round[0].seed) : nullptr, *rows[bot]);
        if (!next || (kept.size() == count && next->amount <= kept.back().amount)) return;
        const auto place = std::ranges::upper_bound(kept, next->amount, std::greater(), &Shortfall::amount);
        kept.insert(place, std::move(*next));
        if (kept.size() > count) kept.pop_back();
    });

    for (auto& [seed, serial, amount] : kept) {
        if (roster.contest()) seed.name = roster.case_name(seed.seed);
        seed.command = *std::ranges::lower_bound(sources_, serial, {}, &Source::serial)->command;
        boost::replace_first(seed.command, seed_flag, fmt::format("{}{}", seed_flag, seed.seed));
        if (replays_.contains(serial)) seed.replay = replays_.at(serial);
        worst.seeds.push_back(std::move(seed));
    }
    return worst;
}

} // namespace arena
