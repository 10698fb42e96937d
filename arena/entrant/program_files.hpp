#pragma once

#include "arena/entrant/kinds.hpp"

#include <filesystem>
#include <functional>
#include <set>

/// Which files make up a bot. Only sources and built programs count: data cannot be told from a log that the bot
/// writes, and a build seldom gives the same bytes twice.
namespace arena {

using Paths = std::set<std::filesystem::path>;

/// `among` has a space after each: ".c .h ".
bool has_extension(const std::filesystem::path& file, std::string_view among);
bool has_one_of(const std::vector<std::string>& names, std::initializer_list<std::string_view> wanted);
/// Calls `take` with the names in each line of the start of a source file, apart from its comments.
void for_each_line(const std::filesystem::path& file, const std::function<void(const std::vector<std::string>&)>& take);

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
/// What the arena compiles of a source file: `files_of_file`, and whatever else it includes.
Paths inputs_of_file(const std::filesystem::path& file);
/// The sources, libraries and project files of the folder with this main file, and whatever else they include.
Paths inputs_of_folder(const MainFile& main);
/// For a folder that is a BOT: those, or `files_of_folder` if it has a `run` file or a plug-in.
Paths files_of_bot_folder(const std::filesystem::path& folder);
/// For any BOT argument but a bundled bot.
Paths files_of_argument(const std::string& argument);

/// The folder `hlt` beside a file that imports it: the library of the Halite contests' kits.
std::optional<std::filesystem::path> kit_library_of(const std::filesystem::path& file);

/// Where a shell command looks for code: after `cd`, and in search paths such as `-cp` and `PYTHONPATH`.
struct CommandPaths {
    Paths own;
    Paths shared;                  ///< The current folder and those above it, which hold other bots too.
    std::filesystem::path entered; ///< By the last `cd`, if that is among its own.
};
CommandPaths paths_of_command(const std::string& command);

} // namespace arena
