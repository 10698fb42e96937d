#pragma once

#include "worlds/hash.hpp"

#include <filesystem>
#include <map>

namespace arena {

/// Files that are to be copied so that they keep their places among each other. All of it throws BadInput.
class FileSet {
public:
    struct Options {
        /// Whether a link that leads out of a folder is replaced by what it leads to. If not, it stays a link, which
        /// is how a stranger's folder is copied.
        bool follow_links = true;
        /// A folder that has a file of this name is left out, such as the league that the copy is for.
        std::string marker;
    };

    explicit FileSet(Options options) : options_(std::move(options)) {}

    void add_file(const std::filesystem::path& file);
    /// Without logs, caches and the records of version control.
    void add_folder(const std::filesystem::path& folder, bool with_build_folders = true);

    /// Of the contents, and of the places as seen from `origin`.
    void add_to(worlds::Hash& hash, const std::filesystem::path& origin) const;
    /// Returns the place of the folder `origin` within the copy, where it is made too.
    std::filesystem::path copy_into(const std::filesystem::path& folder, const std::filesystem::path& origin) const;

private:
    enum class Form : std::uint8_t { file, folder, link };

    void add(const std::filesystem::path& path, Form form);
    void add_below(const std::filesystem::path& folder, const std::filesystem::path& top, bool with_build_folders);
    bool stays_a_link(const std::filesystem::path& link, const std::filesystem::path& top) const;

    Options options_;
    std::map<std::filesystem::path, Form> forms_; ///< By absolute path.
    std::uintmax_t bytes_ = 0;
};

} // namespace arena
