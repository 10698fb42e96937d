#pragma once

#include "arena/match/result.hpp"

#include <set>

namespace arena {

/// All that results say of the files of one bot, or of the referee.
struct RecordedFiles {
    /// `files` may be null. With `same_command`, another fingerprint may come from a match that merely read other
    /// files.
    void add(const std::string& its_fingerprint, const FileHashes* files, bool same_command);

    std::optional<FileHashes> hashes; ///< The latest of each. Nothing if no result has any.
    std::string fingerprint;          ///< The latest.
    std::set<std::string> fingerprints;
    int versions = 0;
    std::string conflict; ///< A file that had two contents, if there is one.
};

} // namespace arena
