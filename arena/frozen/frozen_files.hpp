#pragma once

#include "arena/files/file_list.hpp"
#include "worlds/seed.hpp"

#include <optional>
#include <set>

namespace arena {

/// A copy that a league keeps, and what it knows of it. Nothing ever runs in the copy itself. All of it throws
/// BadInput.
struct FrozenFiles {
    /// The list in `file`, of the copy in `top`.
    static FrozenFiles read(const std::filesystem::path& file, const std::filesystem::path& top);
    /// Of a copy as it is now.
    static FrozenFiles of_copy(const std::filesystem::path& top);

    /// Throws unless the copy is as it was frozen.
    void require_whole() const;
    /// It is no more readable than the copy, since it names the files that lay around the original.
    void write(const std::filesystem::path& file) const;
    /// Notes what lies in and beside the folder that was copied, and is not in the copy.
    void note_left_out(const std::filesystem::path& original_top);

    std::filesystem::path top;
    FileList files;
    std::string top_name = "files"; ///< That of the original.
    /// From `top`, with a slash after a folder. A bot that turns out to need one of these is not its original.
    std::set<std::string> left_out;

    // Of a bot.
    /// The hash of each file of the original, before any build. Nothing in a league of format 1.
    std::optional<std::map<std::string, std::string>> original;
    std::optional<std::vector<std::string>> build_variables;
    std::optional<worlds::Seed> trial_seed; ///< Of a trial that it passed.

    std::string game_hash; ///< Of a game: the `game_file.hash` of its results. Empty: the one that its files give.
};

/// Throws, naming a frozen `file`, unless it is there and its `copy` has this hash.
void require_frozen(const std::filesystem::path& file, const std::filesystem::path& copy, const std::string& hash);

/// In a league's folder.
constexpr const char* game_folder = "game";
constexpr const char* game_list_file = "game.json";

} // namespace arena
