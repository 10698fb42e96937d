#pragma once

#include "arena/entrant/entrant.hpp"

#include <array>
#include <filesystem>
#include <map>

namespace arena {

/// A bot's program as it was when this was made. It keeps two versions of a bot from being rated as one by accident,
/// and is no defence against forgery.
class Program {
public:
    using Hashes = std::map<std::string, std::string>;

    Program(const bots::GameBots& game, const std::string& argument);

    const std::string& fingerprint() const { return fingerprint_; }
    /// Of each file, by its path.
    const std::shared_ptr<const Hashes>& hashes() const { return hashes_; }

    /// Whether a file has changed since: "bot.pl has changed", or nothing. It is quick, and any thread may ask.
    std::string change() const;
    /// The same, since an earlier run recorded these hashes. A file that has been built since is no change.
    std::string change_since(const Hashes& earlier) const;
    /// What the first release, which looked at fewer files, would take for the fingerprint. The second is from before a
    /// folder's first use, when it had not built anything yet.
    std::array<std::string, 2> first_release_fingerprints() const;
    /// Whether it is a bundled bot that the first release knew only by name, and that plays otherwise now.
    bool has_changed_since_first_release() const { return grows_stronger_; }

private:
    /// The size, inode and time of last change. If these are the same, the file need not be read.
    using Stamp = std::array<std::int64_t, 4>;

    static Stamp stamp_of(const std::string& path);

    std::filesystem::path folder_ = std::filesystem::current_path(); ///< Its paths start there.
    std::string argument_;
    std::string bundled_text_; ///< What the first release hashed of a bundled bot.
    bool grows_stronger_ = false;
    std::string fingerprint_;
    std::shared_ptr<const Hashes> hashes_;
    std::map<std::string, Stamp> stamps_;
};

} // namespace arena
