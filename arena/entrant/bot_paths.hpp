#pragma once

#include "arena/entrant/entrant.hpp"

#include <filesystem>

/// How a BOT that is a file or a folder is built and started, before it is confined. These throw BadInput.
namespace arena {

Launch prepare_file(const BotContext& context, const std::filesystem::path& file);
Launch prepare_folder(const BotContext& context, const std::filesystem::path& original);

/// Lets a sandbox show a file, with the Halite kit's library if it uses that. The other modules that it imports stay
/// hidden, since they may be a rival's, and are only noted.
void add_script(Launch& launch, const std::filesystem::path& file);

} // namespace arena
