#pragma once

#include "arena/match/result.hpp"
#include "arena/referee/referee_process.hpp"

namespace arena {

/// Plays a match of the protocol `scores` or `json`. `match` has not begun, and `bots` has an entry for each player.
/// The words in braces are filled in within the last word of its launch. Throws RefereeFailure.
Result play_whole_match(const Match& match, std::span<const Launch> bots, RefereeProcess::Options options,
                        const std::string& replay_path);

/// `command` with each {word} that is in `words` replaced. Other braces stay as they are.
std::string with_words_filled_in(std::string_view command,
                                 const std::map<std::string, std::string, std::less<>>& words);

} // namespace arena
