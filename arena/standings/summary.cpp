#include "arena/standings/summary.hpp"

#include "support/table.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena {
namespace {

using Players = std::vector<Result::Player>;

std::string verdict(const Players& ranked, bool decided) {
    if (ranked.size() == 1) return fmt::format("{} scores {}", ranked[0].name, ranked[0].standing.score);
    if (ranked[1].standing.rank == 1) return decided ? "a draw" : "nobody leads";
    return ranked[0].name + (decided ? " wins" : " leads");
}

std::string table_of(const Players& ranked) {
    std::vector<support::TableRow> rows{{"RANK", "PLAYER", "SCORE", "STATUS", "SKIPS", "ERRORS", "MEAN ms", "MAX ms"}};
    for (const auto& [name, command, standing, tally, cpu_time] : ranked)
        rows.push_back({fmt::to_string(standing.rank), name, fmt::to_string(standing.score),
                        std::string(name_of(tally.status)), fmt::to_string(tally.skips), fmt::to_string(tally.errors),
                        fmt::format("{:.2f}", tally.mean_ms()), fmt::format("{:.1f}", tally.max_ms())});
    return support::format_table("><><>>>>", std::move(rows));
}

std::string notes_on(const Players& ranked) {
    std::string notes;
    for (const Result::Player& player : ranked) {
        const std::string name = support::printable(player.name);
        const Tally& tally = player.tally;
        if (tally.status != Status::ok)
            notes += fmt::format("{} {}: {}\n", name, name_of(tally.status), support::printable_lines(tally.detail));
        if (!tally.first_error.empty())
            notes += fmt::format("{}'s first error: {}\n", name, support::printable(tally.first_error));
    }
    return notes.empty() ? notes : '\n' + notes;
}

} // namespace

std::string summary_of(const Result& result) {
    Players ranked = result.players;
    std::ranges::stable_sort(ranked, {}, [](const Result::Player& player) { return player.standing.rank; });
    std::string end = result.end;
    std::ranges::replace(end, '_', ' ');
    return fmt::format("{}, seed {}: {} after {} turn{} ({})\n\n{}{}", result.rules->title, result.setup.seed,
                       support::printable(verdict(ranked, result.end != cut_off_end)), result.turns,
                       result.turns == 1 ? "" : "s", end, table_of(ranked), notes_on(ranked));
}

} // namespace arena
