#pragma once

#include "arena/files/file_list.hpp"
#include "arena/process/file_observer.hpp"

#include <set>

namespace arena {

/// The plain path of the file that a use is about. Python reads its cached copy of a module in place of the source,
/// so this is then the source.
std::filesystem::path file_meant_by(const FileUse& use);

/// What one run of a program read and wrote, such as a build. Look at it once the program has ended.
class UseLog : public FileObserver {
public:
    struct Read {
        Stamp stamp;              ///< As it was first opened.
        bool is_relative = false; ///< Whether the program named it so.
    };

    void note(const FileUse& use) override;

    /// Also the paths at which it found nothing.
    std::map<std::filesystem::path, Read> reads;
    std::map<std::filesystem::path, Read> looks;
    std::set<std::filesystem::path> writes;
};

} // namespace arena
