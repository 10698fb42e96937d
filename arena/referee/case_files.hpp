#pragma once

#include "support/output_file.hpp"
#include "worlds/referee/contest.hpp"

namespace arena {

/// The cases of a contest, as they were when a command began.
class CaseFiles {
public:
    /// It reads them all. Throws BadInput.
    explicit CaseFiles(const worlds::referee::Contest& contest);

    /// Of their names and contents.
    std::string hash() const;
    /// Of one's content, or 0 if the referee makes its own.
    std::uint64_t hash_of(std::uint64_t seed) const { return hashes_.empty() ? 0 : hashes_[seed % hashes_.size()]; }
    /// Empty if the referee makes its own. Throws BadInput if the file has changed.
    std::string read(std::uint64_t seed) const;
    std::string path_of(std::uint64_t seed) const { return contest_->folder + '/' + contest_->name_of(seed); }
    /// Each match keeps its files below this, so that they are not taken for the referee's own.
    const std::filesystem::path& scratch() const { return scratch_.path(); }

private:
    std::string content_of(std::uint64_t seed) const;

    const worlds::referee::Contest* contest_;
    std::vector<std::uint64_t> hashes_;
    support::ScratchFolder scratch_;
};

} // namespace arena
