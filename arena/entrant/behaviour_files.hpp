#pragma once

#include "arena/process/launch.hpp"
#include "bots/bundled.hpp"

#include <filesystem>

namespace bots::behaviours {
struct FutilePhrase;
}

namespace arena {

/// Whether it is called NAME.bots.toml.
bool is_behaviour_bot(const std::filesystem::path& file);
/// The NAME of such a file.
std::string behaviour_bot_name(const std::filesystem::path& file);

// These throw BadInput.

/// The file, and those beside it that load with it.
std::vector<std::filesystem::path> behaviour_files(const std::filesystem::path& file);
/// Loads the files, so that a wrong one is refused before the match.
Launch prepare_behaviours(const bots::GameBots& game, const std::filesystem::path& file);
std::vector<bots::DeclaredParam> behaviour_params(const std::filesystem::path& file);
std::vector<bots::behaviours::FutilePhrase> futile_phrases_of(const bots::GameBots& game,
                                                              const std::filesystem::path& file);
/// Plays a match on the standard streams.
void play_behaviours(const bots::GameBots& game, const std::filesystem::path& file);

} // namespace arena
