#pragma once

#include "arena/files/files_read.hpp"
#include "arena/frozen/frozen_files.hpp"
#include "arena/process/launch.hpp"
#include "support/output_file.hpp"

namespace arena {

/// Copies of frozen files for matches to play in, so that each match finds them as they were frozen. A copy is used
/// again once what its match changed has been put back. Each file that was left out has an empty stand-in, so that a
/// program which needs it is caught opening it. Any thread may use it.
class WorkingCopies : public std::enable_shared_from_this<WorkingCopies> {
public:
    class Copy;

    explicit WorkingCopies(FrozenFiles frozen);
    ~WorkingCopies();

    /// The folder that holds all the copies.
    const std::filesystem::path& folder() const { return scratch_.path(); }
    /// Makes a copy to prepare the program in, and returns its top. Throws BadInput unless the files are as they were
    /// frozen.
    std::filesystem::path first();
    /// Freezes the first copy anew, with what a build has added.
    void keep_first_as_it_is();
    /// Gives a launch that was made in the first copy a copy of its own in each match. `files` is told of the files
    /// that it uses elsewhere, if `is_traced`, and is spoiled if it needs one that was left out.
    void serve(Launch& launch, std::shared_ptr<FilesRead> files, bool is_traced);

private:
    std::unique_ptr<Copy> take();

    FrozenFiles frozen_;
    support::ScratchFolder scratch_;
    std::filesystem::path first_;
    std::shared_ptr<FilesRead> files_;
    bool is_traced_ = false;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Copy>> idle_;
    int made_ = 0;
};

} // namespace arena
