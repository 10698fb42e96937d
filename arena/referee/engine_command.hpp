#pragma once

#include "arena/match/match.hpp"
#include "arena/process/launch.hpp"

#include <map>

namespace arena {

/// `command` with each {word} that is in `words` replaced. Other braces stay as they are.
std::string with_words_filled_in(std::string_view command,
                                 const std::map<std::string, std::string, std::less<>>& words);

/// `engine`, with the words in braces filled in within the last word of its command. No bot's path needs quotes.
Launch engine_for(Launch engine, const Match& match, const std::vector<std::string>& bot_paths,
                  std::map<std::string, std::string> file_paths);

} // namespace arena
