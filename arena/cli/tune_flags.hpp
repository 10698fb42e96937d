#pragma once

#include "arena/cli/options.hpp"
#include "arena/games/games.hpp"
#include "arena/match/match_sizes.hpp"
#include "arena/tune/round.hpp"

/// From the flags of `tune` to what they mean. All of it throws BadInput.
namespace arena {

/// Those of --params and --param, or else all for which the bot declares a range.
tune::Parameters parameters_from(const TuneOptions& options, const Game& game);
MatchSizes players_from(const TuneOptions& options, const worlds::Rules& rules);
tune::Objective objective_from(const TuneOptions& options, const worlds::Rules& rules, const MatchSizes& players);
/// Whether only its matches can show if the game has scores.
bool may_lack_scores(const worlds::Rules& rules);
/// Rounded up to whole rounds, with a warning.
std::int64_t even_games(std::string_view flag, std::int64_t games);

} // namespace arena
