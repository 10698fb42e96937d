#include "arena/standings/summary.hpp"

#include "arena/standings/name_key.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

/// Best first, with their places as their ranks.
using PlacedPlayers = std::vector<Result::Player>;

std::string score_text(Score score) {
    return score == std::trunc(score) ? fmt::format("{:.0f}", score) : fmt::to_string(static_cast<double>(score));
}

std::string verdict_on(const PlacedPlayers& players, bool decided) {
    if (players[0].rank == no_place) return players.size() == 1 ? players[0].name + " never played" : "no bot played";
    if (players.size() == 1) return fmt::format("{} scores {}", players[0].name, score_text(players[0].score));
    if (players[1].rank == 1) return decided ? "a draw" : "nobody leads";
    return players[0].name + (decided ? " wins" : " leads");
}

std::string table_of(const PlacedPlayers& players) {
    std::vector<support::TableRow> rows{{"RANK", "PLAYER", "SCORE", "STATUS", "SKIPS", "ERRORS", "MEAN ms", "MAX ms"}};
    std::vector<NamedCommand> commands;
    for (const Result::Player& player : players) {
        rows.push_back({player.rank == no_place ? "-" : fmt::to_string(player.rank), player.name,
                        score_text(player.score), std::string(name_of(player.status)), fmt::to_string(player.skips),
                        fmt::to_string(player.errors), fmt::format("{:.2f}", player.mean_ms),
                        fmt::format("{:.1f}", player.max_ms)});
        commands.push_back({player.name, player.command});
    }
    return support::format_table("><><>>>>", std::move(rows)) + key_to_names(commands);
}

std::string notes_on(const PlacedPlayers& players) {
    std::string notes;
    for (const Result::Player& player : players) {
        const std::string name = support::printable(player.name);
        const std::string status = player.status == Status::ok ? "" : fmt::format(" {}", name_of(player.status));
        if (!player.detail.empty() || !status.empty())
            notes += fmt::format("{}{}: {}\n", name, status, support::printable_lines(player.detail));
        if (!player.first_error.empty())
            notes += fmt::format("{}'s first error: {}\n", name, support::printable(player.first_error));
    }
    return notes.empty() ? notes : '\n' + notes;
}

} // namespace

std::string summary_of(const Result& result, std::string_view game_title) {
    PlacedPlayers players = result.players;
    const std::vector<int> places = places_in(result);
    for (std::size_t seat = 0; seat < places.size(); ++seat) players[seat].rank = places[seat];
    std::ranges::stable_sort(players, {}, &Result::Player::rank);
    std::string end = result.end;
    std::ranges::replace(end, '_', ' ');
    const std::string headline =
        fmt::format("{}, seed {}: {} after {} turn{} ({})", game_title, result.seed,
                    verdict_on(players, result.end != cut_off_end), result.turns, result.turns == 1 ? "" : "s", end);
    return fmt::format("{}\n\n{}{}", support::printable(headline), table_of(players), notes_on(players));
}

} // namespace arena
