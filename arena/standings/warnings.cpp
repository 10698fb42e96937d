#include "arena/standings/warnings.hpp"

#include "arena/statistics/styles.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <fmt/ranges.h>

namespace arena {
namespace {

using Texts = std::vector<std::string>;

constexpr std::int64_t games_per_tolerable_fault = 10;
constexpr std::int64_t turns_per_tolerable_skip = 50;
constexpr std::int64_t games_per_tolerable_time_out = 20;

std::string first_few(const Texts& items, std::string_view separator = ", ") {
    constexpr std::size_t most = 5;
    if (items.size() <= most) return fmt::to_string(fmt::join(items, separator));
    return fmt::format("{} and {} more", fmt::join(items.begin(), items.begin() + most, separator),
                       items.size() - most);
}

Texts often_faulty(const Standings& standings) {
    Texts bots;
    for (const Standings::Row& row : standings.rows)
        if (!row.is_retired() && row.faults * games_per_tolerable_fault > row.games)
            bots.push_back(fmt::format("{} ({} of {})", row.name, row.faults, row.games));
    return bots;
}

/// A bot that has never answered, and has a fault to show for it, is broken rather than late.
Texts often_late(const Standings& standings) {
    Texts bots;
    for (const Standings::Row& row : standings.rows) {
        if (row.is_retired() || (row.games_unplayed == row.games && row.faults == row.games)) continue;
        if (row.skips * turns_per_tolerable_skip > row.turns)
            bots.push_back(fmt::format("{} ({} of {} turns)", row.name, row.skips, row.turns));
        else if (row.games_timed_out * games_per_tolerable_time_out > row.games)
            bots.push_back(fmt::format("{} (timed out in {} of {} matches)", row.name, row.games_timed_out, row.games));
    }
    return bots;
}

Texts unlinked_groups(const Standings& standings) {
    std::map<int, Texts> members;
    for (const Standings::Row& row : standings.rows)
        if (row.rating.elo && !row.is_retired()) members[row.rating.group].push_back(row.name);
    Texts groups;
    for (const auto& [group, names] : members) groups.push_back(fmt::format("({})", first_few(names)));
    return groups.size() > 1 ? groups : Texts();
}

Texts with_several_versions(const Roster& roster) {
    Texts bots;
    for (const Roster::Bot& bot : roster.bots()) {
        if (bot.entry && bot.entry->retired) continue;
        if (bot.files.versions > 1)
            bots.push_back(fmt::format("{} ({} fingerprints)", bot.name, bot.files.versions));
        else if (bot.arguments.size() > 1)
            bots.push_back(fmt::format("{} ({} sets of arguments)", bot.name, bot.arguments.size()));
    }
    if (const std::string& file = roster.referee_files().conflict; !file.empty())
        bots.push_back(fmt::format("the referee (two of {})", support::excerpt(file, 200)));
    return bots;
}

/// A batch may stop early for a verdict. Shards do not, so they also lack what is above their highest index.
/// A league's run has no plan that a gap would spoil.
Texts incomplete_batches(const Roster& roster) {
    Texts batches;
    for (std::uint32_t number = 0; number < roster.batches().size(); ++number) {
        const auto& [label, indexes] = roster.batches()[number];
        const std::int64_t last = std::max(indexes.highest(), label.shards > 1 ? label.games - 1 : -1);
        if (indexes.size() + roster.voids().count_in_batch(number) > last || label.schedule == league_schedule)
            continue;
        const std::uint64_t wanted = static_cast<std::uint64_t>(last) + 1;
        batches.push_back(fmt::format("batch {} lacks {} of its first {} matches, beginning with index {}",
                                      support::excerpt(label.id), wanted - indexes.size(), wanted,
                                      indexes.lowest_missing()));
    }
    return batches;
}

Texts with_other_players(const Roster& roster) {
    std::set<MatchSizes> sizes;
    for (const Roster::Batch& batch : roster.batches())
        if (batch.label.players.largest() > 0) sizes.insert(batch.label.players);
    Texts differences = roster.conditions().differences();
    Texts values(sizes.size());
    std::ranges::transform(sizes, values.begin(), &MatchSizes::text);
    if (sizes.size() > 1) differences.push_back(fmt::format("players ({})", fmt::join(values, ", ")));
    return differences;
}

std::string about_voids(const Standings& standings, const Roster& roster) {
    Texts bots;
    std::int64_t of_retired = 0;
    for (const int bot : roster.voids().culprits()) {
        const auto row = std::ranges::find(standings.rows, roster.bots()[bot].name, &Standings::Row::name);
        if (row->is_retired())
            of_retired += row->voids;
        else
            bots.push_back(fmt::format("{} ({} of its {})", row->name, row->voids, row->voids + row->games));
    }
    if (standings.voids <= of_retired) return {};
    return fmt::format(
        "The referee failed in {} of {} matches, which {}. {}Of the first, {}", standings.voids,
        standings.voids + standings.games,
        roster.contest() ? "count as failures where another solver has a score" : "are left out",
        bots.empty() ? ""
                     : fmt::format("It fails far more often with {}, whose figures may flatter. ", first_few(bots)),
        roster.voids().first_cause());
}

std::string about_styles(const Standings& standings, const Roster& roster, const RatingFit& fit) {
    std::vector<int> active;
    for (const Standings::Row& row : standings.rows)
        if (row.rank) active.push_back(*roster.number_of(row.name));
    const auto name_of = [&](int bot) { return roster.bots()[bot].name; };
    const char* const meaning = "A rating is then a mean over all opponents, and says little about any one of them.";
    if (const std::vector<int> circle = circle_among(active, fit.links()); !circle.empty()) {
        Texts names;
        for (const int bot : circle) names.push_back(name_of(bot));
        return fmt::format("These beat each other in a circle: {} beats {}. {}", fmt::join(names, " beats "), names[0],
                           meaning);
    }
    const std::optional<Link> link =
        fit.has_styles() && active.size() > 2 ? worst_explained(active, fit) : std::nullopt;
    if (!link) return {};
    return fmt::format("Styles matter here: {} took {:.0f}% of the points from {}, where the ratings say {:.0f}%. {}",
                       name_of(link->first), 100 * link->points / link->games, name_of(link->second),
                       100 * expected_share(*fit.ratings()[link->first].elo - *fit.ratings()[link->second].elo),
                       meaning);
}

/// A few are chance, as when two bots both crash at once.
std::string about_repeats(const Standings& standings, const Roster& roster) {
    constexpr std::int64_t games_per_tolerable_repeat = 10;
    const std::int64_t repeats = roster.repeats().count();
    const auto still_plays = [&](const Standings::Row& row) {
        return !row.is_retired() &&
               roster.repeats().count_with(*roster.number_of(row.name)) * games_per_tolerable_repeat > row.games;
    };
    if (std::ranges::any_of(standings.rows, &Standings::Row::is_retired) &&
        std::ranges::none_of(standings.rows, still_plays))
        return {};
    if (repeats < 2 || repeats * games_per_tolerable_repeat <= standings.games) return {};
    return fmt::format("{} of {} matches repeat an earlier one move for move, and so narrow no interval. Let the seed "
                       "vary the start, or let a bot use chance.",
                       repeats, standings.games);
}

std::string about_cut_offs(const Standings& standings, const Roster& roster) {
    constexpr std::int64_t games_per_tolerable_cut_off = 10;
    if (roster.cut_off_draws() * games_per_tolerable_cut_off <= standings.games) return {};
    return fmt::format("{} of {} matches were draws with no score when --turns ended them. A turn is one request of "
                       "the referee, which may ask the players one by one.",
                       roster.cut_off_draws(), standings.games);
}

/// A few are the matches under way, or void ones.
std::string about_cases(const Standings& standings) {
    constexpr std::int64_t tolerable = 2;
    constexpr std::int64_t cases_per_tolerable = 10;
    if (!standings.cases) return {};
    std::int64_t most = 0;
    for (const Standings::Row& row : standings.rows)
        if (row.rank) most = std::max(most, row.solo->cases);
    const std::int64_t shared = standings.cases->played_by_all;
    if (most - shared <= std::max(tolerable, most / cases_per_tolerable)) return {};
    return fmt::format("The bots have only {} of up to {} cases in common, so their means are of different cases. A "
                       "gain of one over another is always of the cases that both have played.",
                       shared, most);
}

} // namespace

std::vector<Standings::Warning> warnings_about(const Standings& standings, const Roster& roster, const RatingFit& fit) {
    std::vector<Standings::Warning> warnings;
    const auto warn = [&](std::string_view kind, const Texts& items, fmt::format_string<std::string> text) {
        if (!items.empty()) warnings.push_back({kind, fmt::format(text, first_few(items))});
    };
    if (standings.cases)
        warn("faults", often_faulty(standings),
             "More than a tenth of the matches failed for {}, and count as the worst.");
    else
        warn("faults", often_faulty(standings),
             "More than a tenth of the matches had a fault of {}, so the ratings say little about strength.");
    if (roster.contest())
        warn("late", often_late(standings),
             "The time limit was passed by {}, so the machine's load may have decided cases. Lower -j, or raise "
             "--timeout.");
    else if (roster.conditions().all_on_cpu_clock())
        warn("late", often_late(standings),
             "Answers often came late from {}, by the processor time that they took or by sleeping. Raise --timeout.");
    else
        warn("late", often_late(standings),
             "Answers often came late from {}, so the machine's load may have decided matches. Use --clock cpu, lower "
             "-j, or raise --timeout.");
    warn("unlinked", unlinked_groups(standings), "These groups never met, so their ratings do not compare: {}.");
    warn("versions", with_several_versions(roster),
         "Different programs are rated as one bot: {}. Give each version its own --name.");
    warn("settings", with_other_players(roster), "The matches differ in {}, and are rated together.");
    warn("missing", incomplete_batches(roster), "A shard may be missing or unfinished: {}.");
    const auto say = [&](std::string_view kind, std::string text) {
        if (!text.empty()) warnings.push_back({kind, std::move(text)});
    };
    say("void", about_voids(standings, roster));
    say("repeats", about_repeats(standings, roster));
    say("turn_limit", about_cut_offs(standings, roster));
    say("cases", about_cases(standings));
    say("circle", about_styles(standings, roster, fit));
    if (roster.has_schedule("gauntlet") && standings.rows.size() > 2 && roster.batches().size() == 1 &&
        roster.batches()[0].label.players == 2)
        say("gauntlet",
            "In a gauntlet the others meet only the first bot, so they are ranked by how they do against that one.");
    return warnings;
}

} // namespace arena
