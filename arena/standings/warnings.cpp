#include "arena/standings/warnings.hpp"

#include "support/text.hpp"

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
        if (row.faults * games_per_tolerable_fault > row.games)
            bots.push_back(fmt::format("{} ({} of {})", row.name, row.faults, row.games));
    return bots;
}

/// A bot that has never answered, and has a fault to show for it, is broken rather than late.
Texts often_late(const Standings& standings) {
    Texts bots;
    for (const Standings::Row& row : standings.rows) {
        if (row.games_unplayed == row.games && row.faults == row.games) continue;
        if (row.skips * turns_per_tolerable_skip > row.turns)
            bots.push_back(fmt::format("{} ({} of {} turns)", row.name, row.skips, row.turns));
        else if (row.games_timed_out * games_per_tolerable_time_out > row.games)
            bots.push_back(fmt::format("{} (timed out in {} of {} games)", row.name, row.games_timed_out, row.games));
    }
    return bots;
}

Texts unlinked_groups(const Standings& standings) {
    std::map<int, Texts> members;
    for (const Standings::Row& row : standings.rows)
        if (row.rating.elo) members[row.rating.group].push_back(row.name);
    Texts groups;
    for (const auto& [group, names] : members) groups.push_back(fmt::format("({})", first_few(names)));
    return groups.size() > 1 ? groups : Texts();
}

Texts with_several_versions(const Roster& roster) {
    Texts bots;
    for (const Roster::Bot& bot : roster.bots()) {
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
    for (const auto& [label, indexes] : roster.batches()) {
        const std::int64_t last = std::max(indexes.highest(), label.shards > 1 ? label.games - 1 : -1);
        if (indexes.size() > last || label.schedule == league_schedule) continue;
        const std::uint64_t wanted = static_cast<std::uint64_t>(last) + 1;
        batches.push_back(fmt::format("batch {} lacks {} of its first {} games, beginning with index {}",
                                      support::excerpt(label.id), wanted - indexes.size(), wanted,
                                      indexes.lowest_missing()));
    }
    return batches;
}

} // namespace

std::vector<Standings::Warning> warnings_about(const Standings& standings, const Roster& roster) {
    std::vector<Standings::Warning> warnings;
    const auto warn = [&](std::string_view kind, const Texts& items, fmt::format_string<std::string> text) {
        if (!items.empty()) warnings.push_back({kind, fmt::format(text, first_few(items))});
    };
    warn("faults", often_faulty(standings),
         "More than a tenth of the games had a fault of {}, so the ratings say little about strength.");
    if (roster.conditions().all_on_cpu_clock())
        warn("late", often_late(standings),
             "Answers often came late from {}, by the processor time that they took or by sleeping. Raise --timeout.");
    else
        warn("late", often_late(standings),
             "Answers often came late from {}, so the machine's load may have decided games. Use --clock cpu, lower "
             "-j, or raise --timeout.");
    warn("unlinked", unlinked_groups(standings), "These groups never met, so their ratings do not compare: {}.");
    warn("versions", with_several_versions(roster),
         "Different programs are rated as one bot: {}. Give each version its own --name.");
    warn("settings", roster.conditions().differences(), "The games differ in {}, and are rated together.");
    warn("missing", incomplete_batches(roster), "A shard may be missing or unfinished: {}.");
    return warnings;
}

} // namespace arena
