#pragma once

#include "arena/files/file_list.hpp"
#include "arena/process/file_observer.hpp"

#include <set>

namespace arena {

/// A copy of the whole file system that is made as it is used. A program that runs in it finds whatever it names by a
/// relative path, and what it writes there reaches no original. A file that it only asks about is an empty shell of
/// the right size until it is opened.
class Mirror {
public:
    /// `top` stands for `/`, and is made here.
    Mirror(std::filesystem::path top, LeftOut left_out);

    std::filesystem::path of(const std::filesystem::path& original) const {
        return support::moved_path(original, "/", top_);
    }
    /// Empty if the plain path is not in the mirror.
    std::filesystem::path original_of(const std::filesystem::path& path) const;
    /// For a message that names files of the mirror.
    std::string with_original_paths(std::string text) const;
    bool is_shell(const std::filesystem::path& original) const { return shells_.contains(original); }
    /// Copies these now. Throws BadInput.
    void add(const FileList& files);
    /// Renames the top folder.
    void move_to(const std::filesystem::path& top);

    struct Arrival {
        std::filesystem::path file; ///< The original that the use ends at. Empty if it ends outside the mirror.
        Paths links;                ///< The originals of those that led there.
        bool is_first_read = false; ///< Whether a file of the user's was copied for this use, to be read.
    };
    /// Puts in place what a program is about to use. Throws BadInput.
    Arrival prepare_for(const FileUse& use);

private:
    void sketch(const std::filesystem::path& original);

    std::filesystem::path top_;
    LeftOut left_out_;
    std::set<std::filesystem::path> seen_; ///< What the program has removed does not come back.
    std::set<std::filesystem::path> shells_;
    std::set<std::filesystem::path> unread_; ///< Those that were shells, and have been filled.
};

} // namespace arena
