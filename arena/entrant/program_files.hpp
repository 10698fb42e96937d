#pragma once

#include <filesystem>
#include <set>

/// Which files make up a bot. Only sources and built programs count: data cannot be told from a log that the bot
/// writes, and a build seldom gives the same bytes twice.
namespace arena {

using Paths = std::set<std::filesystem::path>;

bool is_source(const std::filesystem::path& file);
/// An executable, a class file, a jar or a shared library.
bool is_built(const std::filesystem::path& file);

/// The sources at any depth, and the built files too if asked for. Names that begin with a dot are left out.
Paths files_below(const std::filesystem::path& folder, bool with_built_files);
/// That, less whatever the folder's own scripts build.
Paths files_of_folder(const std::filesystem::path& folder);
/// The file, with the modules beside it that it imports.
Paths files_of_file(const std::filesystem::path& file);
/// What a shell command runs, as far as its words tell without running it.
Paths files_of_command(const std::string& command);
/// For any BOT argument but a bundled bot.
Paths files_of_argument(const std::string& argument);

} // namespace arena
