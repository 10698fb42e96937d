#pragma once

#include "arena/entrant/kinds.hpp"
#include "arena/entrant/program_files.hpp"
#include "worlds/hash.hpp"

#include <map>

namespace arena {

/// The inputs of a build, read once, so that what is hashed is what is compiled. Paths are relative to the lowest
/// folder that holds them all, so a copy of the bot in another place has the same hash.
class BuildSources {
public:
    /// Throws BadInput.
    BuildSources(const MainFile& main, const Paths& inputs);

    void add_to(worlds::Hash& hash) const;
    void write_into(const std::filesystem::path& folder) const;

    bool has(const std::filesystem::path& path) const { return files_.contains(path); }
    /// The folder of the main file.
    std::filesystem::path main_folder() const { return main_.parent_path(); }
    /// From that folder: the main file, then the others of its kind that are neither included nor another program's.
    std::vector<std::string> to_compile() const;
    /// `root`, and the jars below it.
    std::string class_path(const std::filesystem::path& root) const;
    const std::string& main_class() const { return main_class_; }

private:
    struct File {
        std::string bytes;
        bool runnable = false;
    };

    std::map<std::filesystem::path, File> files_;
    std::filesystem::path main_;
    std::string main_class_;
};

} // namespace arena
