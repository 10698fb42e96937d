#pragma once

#include "arena/files/file_list.hpp"

#include <mutex>

namespace arena {

/// Tells the machine's files from a bot's: those of the system, of interpreters and compilers, and of the packages that
/// they keep. Any thread may ask.
class Installations {
public:
    /// `root` is the bot's folder, whose files are its own wherever it lies. `stated` are further installations.
    Installations(std::filesystem::path root, const Paths& stated);

    /// Whether an absolute path lies in one, or is a link into one.
    bool hold(const std::filesystem::path& path) const;
    /// Whether it lies in the user's cache folder, where tools keep what they can make again.
    static bool is_cached(const std::filesystem::path& path);

private:
    bool hold_by_name(const std::string& path) const;
    bool is_environment(const std::filesystem::path& folder) const;

    std::filesystem::path root_;
    std::string home_settings_;
    std::vector<std::string> folders_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, bool> environments_;
};

} // namespace arena
