#include "arena/browse/match_texts.hpp"

#include "arena/printing/figures.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace arena {
namespace {

using tui::standings::ListedMatch;
using tui::standings::MatchList;

std::string case_or_seed(const Result& result) {
    return result.solved ? result.solved->name : fmt::to_string(result.seed);
}

std::string game_number(const Result& result) { return result.index ? fmt::to_string(*result.index) : "-"; }

std::string opponents_in(const Result& result, const std::string& bot) {
    std::vector<std::string_view> names;
    for (const Result::Player& player : result.players)
        if (player.name != bot) names.emplace_back(player.name);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// The one that had a fault, if any did.
const Result::Player& seat_of(const std::string& bot, const Result& result) {
    return *std::ranges::max_element(result.players, {}, [&](const Result::Player& player) {
        return std::pair(player.name == bot, player.status != Status::ok);
    });
}

ListedMatch described(const Result& result, const std::string& bot, std::vector<std::string> cells) {
    constexpr int most_lines_of_fault = 12;
    std::string end = result.end;
    std::ranges::replace(end, '_', ' ');
    ListedMatch match{std::move(cells), fmt::format("{} {}: {}, turn {}", result.solved ? "Case" : "Seed",
                                                    case_or_seed(result), end, result.turns)};
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const Result::Player& player = result.players[seat];
        match.details.emplace_back(standing_text(result, seat), player.name == bot ? tui::strong() : tui::Style{});
        if (player.status == Status::ok) continue;
        const std::vector<std::string_view> lines = support::split(player.detail, '\n');
        for (const std::string_view line : lines | std::views::take(most_lines_of_fault))
            match.details.emplace_back("   " + support::excerpt(line, 300), tui::Style{tui::colours::danger});
    }
    return match;
}

MatchList list_of(std::string name, const Setbacks::Latest& latest, std::vector<std::string> headings) {
    const bool all = latest.count == std::ssize(latest.results);
    return {std::move(name), latest.count,
            latest.count == 0 ? "It has had none."
            : all             ? "The newest first."
                              : fmt::format("The newest {}.", latest.results.size()),
            std::move(headings)};
}

std::string note_on(const Standings::Worst& worst) {
    if (worst.seeds.empty()) return "It fell short on no seed.";
    if (worst.by_score)
        return fmt::format("Where it fell furthest short of {}.",
                           worst.against_best ? "the best score" : "its own mean score");
    return "Where it won fewest matches against what its rating promised. Each opens its worst match.";
}

} // namespace

std::string settings_text(const Conditions& conditions) {
    const auto is_given = [&](const std::string& name) {
        return conditions.given && std::ranges::count(*conditions.given, name) > 0;
    };
    std::vector<std::string> parts{conditions.game};
    for (const auto& [name, value] : conditions.settings)
        if (is_given(name)) parts.push_back(fmt::format("{}={}", name, worlds::to_string(value)));
    if (conditions.map) parts.push_back("map " + conditions.map->path);
    if (conditions.turn_limit && is_given("turn_limit"))
        parts.push_back(fmt::format("{} turns", *conditions.turn_limit));
    if (const std::optional<Limits>& limits = conditions.limits) {
        parts.push_back(limits->timeout.count() == 0 ? "no timeout"
                                                     : fmt::format("timeout {} ms", limits->timeout.count()));
        if (limits->clock == Clock::cpu) parts.emplace_back("cpu clock");
        if (limits->sandbox) parts.emplace_back("sandbox");
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

std::string fault_in_a_line(std::string_view status, std::string_view detail) {
    const std::vector<std::string_view> lines = support::split(detail, '\n');
    return fmt::format("{}: {}", status, lines.empty() ? "" : support::trim(lines.back()));
}

std::string standing_text(const Result& result, std::size_t seat) {
    const Result::Player& player = result.players[seat];
    const int place = place_in(result, player);
    std::string text = fmt::format("{}. {}, score {}", place == no_place ? "-" : fmt::to_string(place), player.name,
                                   score_text(static_cast<double>(player.score)));
    if (player.status != Status::ok) text += fmt::format(", {}", name_of(player.status));
    if (player.skips > 0) text += fmt::format(", {} skipped", player.skips);
    if (player.errors > 0) text += fmt::format(", {} refused", player.errors);
    return text;
}

std::vector<MatchList> lists_of(const Setbacks& setbacks, const std::string& bot,
                                const std::function<void(ListedMatch&, const Result&)>& add_errands) {
    const auto add = [&](MatchList& list, const Result& result, std::vector<std::string> cells) {
        cells.insert(cells.begin(), {game_number(result), case_or_seed(result)});
        add_errands(list.matches.emplace_back(described(result, bot, std::move(cells))), result);
    };
    MatchList losses = list_of("Losses", setbacks.losses, {"MATCH", "SEED", "TURNS", "SCORE", "AGAINST"});
    for (const Result& result : setbacks.losses.results)
        add(losses, result,
            {fmt::to_string(result.turns), score_text(static_cast<double>(seat_of(bot, result).score)),
             opponents_in(result, bot)});

    MatchList faults = list_of("Faults", setbacks.faults, {"MATCH", "SEED", "FAULT"});
    for (const Result& result : setbacks.faults.results)
        add(faults, result, {fault_in_a_line(name_of(seat_of(bot, result).status), seat_of(bot, result).detail)});

    const bool by_score = setbacks.worst.by_score;
    MatchList worst{"Worst seeds", 0, note_on(setbacks.worst), {"MATCH", "SEED", "WON", "EXPECTED", "AGAINST"}};
    if (by_score) worst.headings = {"MATCH", "SEED", "SCORE", setbacks.worst.against_best ? "BEST" : "MEAN", ""};
    for (std::size_t number = 0; number < setbacks.of_worst_seeds.size(); ++number) {
        const Standings::Worst::Seed& seed = setbacks.worst.seeds[number];
        const Result& result = setbacks.of_worst_seeds[number];
        if (result.players.empty()) continue; // Its file has changed meanwhile.
        ++worst.count;
        add(worst, result,
            {seed.failed ? "failed"
             : by_score  ? score_text(seed.got)
                         : fmt::format("{:.3g} of {}", seed.got, seed.games),
             mean_text(seed.expected), opponents_in(result, bot)});
    }
    return {std::move(losses), std::move(faults), std::move(worst)};
}

} // namespace arena
