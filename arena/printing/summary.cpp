#include "arena/printing/summary.hpp"

#include "arena/printing/name_key.hpp"
#include "support/table.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace arena {
namespace {

/// Best first, with their places as their ranks.
using PlacedPlayers = std::vector<Result::Player>;

std::string exact_text(Score score) {
    return score == std::trunc(score) ? fmt::format("{:.0f}", score) : fmt::to_string(static_cast<double>(score));
}

std::string verdict_on(const PlacedPlayers& players, bool decided) {
    if (players[0].rank == no_place) return players.size() == 1 ? players[0].name + " never played" : "no bot played";
    if (players.size() == 1) return fmt::format("{} scores {}", players[0].name, exact_text(players[0].score));
    if (players[1].rank == 1) return decided ? "a draw" : "nobody leads";
    return players[0].name + (decided ? " wins" : " leads");
}

/// Of a match whose referee starts the bots, the arena sees neither turns nor answers.
bool turns_were_seen(const Result& result) {
    return result.turns > 0 || std::ranges::any_of(result.players, [](const Result::Player& player) {
               return player.turns_answered.has_value();
           });
}

std::string table_of(const PlacedPlayers& players, bool with_answers) {
    constexpr std::size_t columns_up_to_status = 4;
    std::vector<support::TableRow> rows{{"RANK", "PLAYER", "SCORE", "STATUS", "SKIPS", "ERRORS", "MEAN ms", "MAX ms"}};
    std::vector<NamedCommand> commands;
    for (const Result::Player& player : players) {
        rows.push_back({player.rank == no_place ? "-" : fmt::to_string(player.rank), player.name,
                        exact_text(player.score), std::string(name_of(player.status)), fmt::to_string(player.skips),
                        fmt::to_string(player.errors), fmt::format("{:.2f}", player.mean_ms),
                        fmt::format("{:.1f}", player.max_ms)});
        commands.push_back({player.name, player.command});
    }
    if (!with_answers)
        for (support::TableRow& row : rows) row.resize(columns_up_to_status);
    return support::format_table("><><>>>>", std::move(rows)) + key_to_names(commands);
}

std::int64_t count_of(const Result::Player& player, const std::string& name) {
    const auto found = std::ranges::find(player.metrics, name, &NamedValues::value_type::first);
    const auto* const count = found == player.metrics.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
    return count == nullptr ? 0 : *count;
}

/// The game's own metrics, with a column for each player. Those that are 0 for all are left out.
std::string figures_of(const PlacedPlayers& players, std::vector<std::string> names) {
    constexpr std::size_t players_a_table = 6;
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::all_of(players, [&](const Result::Player& player) { return count_of(player, name) == 0; });
    });
    std::string text;
    for (std::size_t first = 0; first < players.size() && !names.empty(); first += players_a_table) {
        const auto shown = std::span(players).subspan(first, std::min(players_a_table, players.size() - first));
        std::vector<support::TableRow> rows{{"METRIC"}};
        for (const Result::Player& player : shown) rows[0].push_back(player.name);
        for (const std::string& name : names) {
            rows.push_back({name});
            for (const Result::Player& player : shown) rows.back().push_back(fmt::to_string(count_of(player, name)));
        }
        text += '\n' + support::format_table('<' + std::string(shown.size(), '>'), std::move(rows));
    }
    return text;
}

std::string notes_on(const PlacedPlayers& players) {
    std::string notes;
    for (const Result::Player& player : players) {
        const std::string name = support::printable(player.name);
        const std::string status = player.status == Status::ok ? "" : fmt::format(" {}", name_of(player.status));
        if (!player.detail.empty() || !status.empty())
            notes += fmt::format("{}{}: {}\n", name, status, support::printable_lines(player.detail));
        if (player.status == Status::ok && player.never_played())
            notes += fmt::format(
                "{} has not answered once in time. It may not flush its output; `arena check` tells.\n", name);
        // A bundled bot finds walls by walking into them, and the reader has nothing there to mend.
        if (!player.first_error.empty() && !player.command.starts_with('@'))
            notes += fmt::format("{}'s first error: {}\n", name, support::printable(player.first_error));
    }
    return notes.empty() ? notes : '\n' + notes;
}

PlacedPlayers placed_players_of(const Result& result) {
    PlacedPlayers players = result.players;
    const std::vector<int> places = places_in(result);
    for (std::size_t seat = 0; seat < places.size(); ++seat)
        players[seat].rank = result.solved && players[seat].status != Status::ok ? no_place : places[seat];
    std::ranges::stable_sort(players, {}, &Result::Player::rank);
    return players;
}

} // namespace

std::string outcome_in_words(const Result& result) {
    if (const Result::Player& solver = result.players[0]; result.solved)
        return solver.name + (solver.status == Status::ok ? " scores " + exact_text(solver.score) : " has failed");
    std::string end = result.end;
    std::ranges::replace(end, '_', ' ');
    const std::string ending =
        turns_were_seen(result) ? fmt::format(" after {} turn{} ({})", result.turns, result.turns == 1 ? "" : "s", end)
                                : "";
    return verdict_on(placed_players_of(result), result.end != cut_off_end) + ending;
}

std::string troubles_in(const Result& result) { return notes_on(placed_players_of(result)); }

std::string summary_of(const Result& result, const worlds::Rules& rules) {
    const PlacedPlayers players = placed_players_of(result);
    const bool seen = turns_were_seen(result);
    const std::string headline = fmt::format("{}, {}: {}", rules.title,
                                             result.solved && result.solved->name != fmt::to_string(result.seed)
                                                 ? fmt::format("seed {}, case {}", result.seed, result.solved->name)
                                             : result.referee_has_seed ? fmt::format("seed {}", result.seed)
                                                                       : "no seed",
                                             outcome_in_words(result));
    return fmt::format("{}\n\n{}{}{}", support::printable(headline), table_of(players, seen),
                       figures_of(players, rules.counted_metrics), notes_on(players));
}

} // namespace arena
