#include "arena/cli/batch_flags.hpp"

#include "arena/batch/workers.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/statistics/case_gain.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace arena {
namespace {

using support::BadInput;
using support::parse_number;
using support::trim;

constexpr std::int64_t default_games = 100;
constexpr std::int64_t default_sprt_games = 100'000;
constexpr double max_sprt_elo = 1000;
/// With more, counting the games that it takes for all to meet would hold up the first match.
constexpr int max_bots_to_plan_ahead = 200;

Shard shard_from(const std::optional<std::string>& flag) {
    if (!flag) return {};
    std::string_view rest = *flag;
    const auto number = parse_number<int>(trim(support::take_until(rest, '/')));
    const auto count = parse_number<int>(trim(rest));
    if (!number || !count || *number < 1 || *number > *count)
        throw BadInput("--shard takes K/N with K from 1 to N, such as 2/8, not '{}'", support::excerpt(*flag));
    return {*number, *count};
}

/// Empty if the batch draws its own.
SeedList seeds_from(const BatchOptions& options, const worlds::Rules& rules) {
    const worlds::referee::Contest* const contest = worlds::referee::contest_of(rules);
    if (options.seeds) {
        SeedList seeds = read_seed_list(*options.seeds);
        require_playable_seed(rules, std::ranges::max(seeds));
        return seeds;
    }
    if (contest == nullptr) return {};
    if (options.match.seed)
        support::complain("warning: --seed does nothing to a contest's cases. --seeds chooses some");
    SeedList seeds(contest->count);
    std::iota(seeds.begin(), seeds.end(), contest->first_seed);
    return seeds;
}

} // namespace

std::optional<Hypotheses> hypotheses_from(const std::optional<std::string>& sprt) {
    if (!sprt) return std::nullopt;
    std::string_view rest = *sprt;
    const auto low = parse_number<double>(trim(support::take_until(rest, ',')));
    const auto high = parse_number<double>(trim(rest));
    if (!low || !high || !(-max_sprt_elo <= *low && *low < *high && *high <= max_sprt_elo))
        throw BadInput("--sprt takes E0,E1 with E0 below E1 and both within {} of 0, such as 0,10, not '{}'",
                       max_sprt_elo, support::excerpt(*sprt));
    return Hypotheses{*low, *high};
}

StandingsFormat format_from(bool json, const StandingsOptions& options) {
    return json ? StandingsFormat::json : options.csv ? StandingsFormat::csv : StandingsFormat::text;
}

Keep keep_from(const BatchOptions& options) {
    if (!options.keep) return Keep::all;
    const std::vector<std::string> names{"all", "faults", "losses"};
    const auto name = std::ranges::find(names, support::lower_case(*options.keep));
    if (name == names.end()) throw BadInput("{}", support::unknown_name("value of --keep", *options.keep, names));
    if (options.match.log_dir.empty() && options.match.record.empty())
        throw BadInput("--keep chooses among the files of --record and --log-dir, and neither is given");
    return static_cast<Keep>(name - names.begin());
}

Schedule::Options schedule_from(const BatchOptions& options, const worlds::Rules& rules, worlds::Seed seed) {
    const std::size_t bots = options.match.bots.size();
    if (bots > Roster::max_bots) throw BadInput("a batch takes up to {} bots, not {}", Roster::max_bots, bots);
    const SeedList seeds = seeds_from(options, rules);
    const Schedule::Options schedule{static_cast<int>(bots), sizes_from(rules, options.players, bots == 1 ? 1 : 2),
                                     options.gauntlet, seeds.empty() ? seed : 0, seeds};
    const bool meet = schedule.bots > 1 && !schedule.players.is_solo();
    if (options.gauntlet && !meet) throw BadInput("--gauntlet needs two bots or more, and two players a match");
    if (options.min_win_rate && !meet) throw BadInput("--min-win-rate needs two bots or more, and two players a match");
    const std::optional<Hypotheses> hypotheses = hypotheses_from(options.standings.sprt);
    if (hypotheses && bots != 2) throw BadInput("--sprt needs just two bots");
    if (hypotheses && schedule.players.is_solo())
        require_testable(*hypotheses, !rules.game_file || !rules.game_file->negative_scores);
    if (options.standings.sprt && options.shard)
        throw BadInput("--sprt does not go with --shard; give it to `arena report` with the shards' files");
    shard_from(options.shard);
    if (options.shard && !options.match.seed && seeds.empty())
        throw BadInput("--shard needs --seed or --seeds, so that all shards follow one schedule");
    if (const std::int64_t most = Schedule(schedule).games_of_seeds();
        options.seeds && options.games > most && worlds::referee::contest_of(rules) == nullptr)
        throw BadInput("--games {} is more than the {} that --seeds gives, with a round on each seed", *options.games,
                       most);
    if (options.resume && !options.out) throw BadInput("--resume needs --out FILE");
    return schedule;
}

Batch::Extent extent_from(const BatchOptions& options, const Schedule::Options& schedule,
                          const std::optional<BatchLabel>& resumed) {
    Batch::Extent extent{.shard = shard_from(options.shard),
                         .sprt = hypotheses_from(options.standings.sprt),
                         .keep_going = options.match.keep_going};
    extent.stops_at_repeats = extent.sprt || (!options.games && schedule.seeds.empty());
    const Schedule plan(schedule);
    if (options.games) {
        extent.games = *options.games;
    } else if (resumed) {
        extent.games = std::min(resumed->games, max_batch_games);
        extent.until_all_meet = resumed->until_all_meet;
    } else if (!schedule.seeds.empty()) {
        extent.games = std::min(plan.games_of_seeds(), max_batch_games);
    } else if (extent.sprt) {
        extent.games = default_sprt_games;
    } else {
        extent.until_all_meet = schedule.bots > max_bots_to_plan_ahead;
        extent.games = std::max(default_games, extent.until_all_meet ? plan.fewest_games_to_meet()
                                                                     : Schedule::games_to_meet(schedule));
    }
    if (const std::int64_t even = plan.even_games(); extent.games % even != 0) {
        const std::int64_t better = (extent.games / even + 1) * even;
        support::complain(fmt::format("warning: {} matches leave the bots uneven; {} would not", extent.games,
                                      options.seeds && better > plan.games_of_seeds()
                                          ? fmt::format("{} seeds", plan.round_of(better))
                                          : fmt::format("--games {}", better)));
    }
    return extent;
}

void warn_of_repeated_bots(const BatchOptions& options, const std::vector<std::string>& names) {
    if (names.size() <= 2) return;
    std::map<std::string, std::string> names_by_bot;
    for (std::size_t number = 0; number < names.size(); ++number) {
        const std::string& bot = options.match.bots[number];
        std::error_code no_path;
        const std::string path = std::filesystem::canonical(bot, no_path);
        const auto [first, fresh] = names_by_bot.emplace(!no_path               ? path
                                                         : bot.starts_with('@') ? support::lower_case(bot)
                                                                                : bot,
                                                         names[number]);
        if (!fresh)
            support::complain(fmt::format("warning: {} is given twice, so it plays itself as {} and {}",
                                          support::excerpt(bot), first->second, names[number]));
    }
}

int jobs_from(std::optional<int> asked, const Match& match, const Limits& limits, bool logged) {
    const auto players = static_cast<int>(match.tallies().size());
    const std::size_t seats =
        match.seating().size() + (match.rules().game_file ? 3 : 0); // A referee has its own event loop.
    // Under --clock cpu, waiting for a core costs a bot nothing, and each match keeps at least one core busy.
    int wanted = asked.value_or(std::max(usable_cores() / (limits.clock == Clock::cpu ? 1 : players), 1));
    if (limits.cores) {
        const int on_cores = matches_on_cores(usable_cores(), players, *limits.cores);
        if (asked > on_cores)
            support::complain(fmt::format("warning: playing {} at once, not {}, so that each player has its --cores",
                                          on_cores, *asked));
        wanted = std::min(wanted, on_cores);
    }
    const int fitting = matches_that_fit(seats, logged);
    if (asked && wanted > fitting)
        support::complain(fmt::format("warning: playing {} at once, not {}, for the limit on open files (ulimit -n)",
                                      fitting, wanted));
    return std::min(wanted, fitting);
}

} // namespace arena
