#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// One kind of file or folder that is a bot without a `run` file. A single table in kinds.cpp lists them all.
struct Kind {
    enum class Form : std::uint8_t {
        script,  ///< `tool` runs it.
        jar,     ///< The same, but a plug-in where the game takes those.
        native,  ///< `recipe` makes an executable of it and the other sources of its kind.
        java,    ///< `recipe` makes classes, which `java` runs.
        project, ///< A folder's file from which `recipe` makes an executable.
    };

    std::string_view name; ///< An extension, or a project's file.
    Form form;
    std::vector<std::string> tool; ///< The interpreter with its flags, or the compiler.
    /// A shell command, run among the sources. "$@" is those to compile, and $FLAGS what a bot.toml adds.
    std::string_view recipe;
    std::string_view project; ///< The file that builds a folder of this kind, if the folder has it.

    bool is_compiled() const { return !recipe.empty(); }
};

/// By its extension, in any letter case. Null if it has none that is known.
const Kind* kind_of_file(const std::filesystem::path& file);
/// ".pl .py ..."
std::string known_extensions();

bool is_interpreter(std::string_view name);
/// Whether a file of this name is a MyBot.* or a project's.
bool is_main_file(const std::filesystem::path& name);
/// Whether CMake or Cargo left this in a project's folder. Both paths are plain.
bool is_build_output(const std::filesystem::path& path, const std::filesystem::path& project);

/// The file that says how a folder is built and started.
struct MainFile {
    const Kind* kind;
    std::filesystem::path path;
};

/// A folder's MyBot.*, CMakeLists.txt or Cargo.toml. Throws BadInput if it has those of two languages.
std::optional<MainFile> main_file_of(const std::filesystem::path& folder);

} // namespace arena
