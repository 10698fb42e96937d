#pragma once

#include <filesystem>

namespace arena {

/// The folder itself, unless nothing in it starts a bot and just one of its own folders holds one. A game that
/// `has_agents` also starts a main.py.
std::filesystem::path bot_folder_in(const std::filesystem::path& folder, bool has_agents);

/// For an unpacked archive, whose author has no other way to name a file. If it is no bot as it is, but has just one
/// program, such as `bot.py`, it gets a bot.toml that starts that.
void start_by_only_program(const std::filesystem::path& folder);

} // namespace arena
