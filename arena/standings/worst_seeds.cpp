#include "arena/standings/worst_seeds.hpp"

#include "arena/standings/repeat_command.hpp"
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

    double amount() const { return seed.expected - seed.got; }
};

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

} // namespace

void WorstSeeds::note(const Result& result, std::uint32_t serial) {
    const auto is_own = [&](const Result::Player& player) { return support::equal_ignoring_case(player.name, name_); };
    if (std::ranges::none_of(result.players, is_own)) return;
    std::string command = repeat_command(result, find_rules_);
    boost::replace_first(command, fmt::format("{}{}", seed_flag, result.seed), seed_flag);
    sources_.push_back({serial, &*commands_.insert(std::move(command)).first});
    std::error_code ignored;
    if (!result.replay.empty() && std::filesystem::exists(result.replay, ignored)) replays_[serial] = result.replay;
}

Standings::Worst WorstSeeds::finish(const std::deque<Outcome>& outcomes, const Roster& roster,
                                    const Standings& standings) const {
    std::vector<const Standings::Row*> rows(roster.bots().size());
    std::vector<std::string> names;
    for (const Standings::Row& row : standings.rows) {
        rows[*roster.number_of(row.name)] = &row;
        names.push_back(row.name);
    }
    const int bot = *roster.number_of(support::name_among("bot", name_, names));
    Standings::Worst worst{rows[bot]->name, rows[bot]->overall.games == 0};

    std::vector<Shortfall> kept;
    for_each_round(outcomes, [&](Round round) {
        if (!bots_of(round[0]).contains(bot)) return;
        Shortfall next{{round[0].seed}};
        double least = HUGE_VAL;
        for (const Outcome& match : round) {
            const auto figures = got_and_expected(match, bot, worst.by_score, rows);
            if (!figures) continue;
            ++next.seed.games;
            next.seed.got += figures->first;
            next.seed.expected += figures->second;
            if (figures->first >= least) continue;
            least = figures->first;
            next.seed.index = match.index;
            next.serial = match.serial;
        }
        if (next.seed.games == 0 || (!worst.by_score && next.amount() <= 0) ||
            (kept.size() == count && next.amount() <= kept.back().amount()))
            return;
        for (const int other : bots_of(round[0]))
            if (other != bot) next.seed.opponents.push_back(rows[other]->name);
        const auto place = std::ranges::upper_bound(kept, next.amount(), std::greater(), &Shortfall::amount);
        kept.insert(place, std::move(next));
        if (kept.size() > count) kept.pop_back();
    });

    for (auto& [seed, serial] : kept) {
        seed.command = *std::ranges::lower_bound(sources_, serial, {}, &Source::serial)->command;
        boost::replace_first(seed.command, seed_flag, fmt::format("{}{}", seed_flag, seed.seed));
        if (replays_.contains(serial)) seed.replay = replays_.at(serial);
        worst.seeds.push_back(std::move(seed));
    }
    return worst;
}

} // namespace arena
