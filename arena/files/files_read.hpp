#pragma once

#include "arena/files/installations.hpp"
#include "arena/files/unhashed.hpp"
#include "arena/files/use_log.hpp"

#include <optional>

namespace arena {

/// The paths that the bots and the referee of one command have opened for writing. Any thread may use it.
class WrittenPaths {
public:
    /// It is not `sure` if the file was opened for both reading and writing, as a database is even to be read.
    void add(const std::filesystem::path& path, bool sure);
    bool has(const std::filesystem::path& path) const;
    bool surely_has(const std::filesystem::path& path) const;

    /// With a margin, since files are stamped by a coarser clock.
    const std::chrono::system_clock::time_point began =
        std::chrono::system_clock::now() - std::chrono::milliseconds(20);

private:
    mutable std::mutex mutex_;
    std::map<std::filesystem::path, bool> paths_;
};

/// The files that a bot or a referee is known to read, with their hashes. The list grows as matches show more. It keeps
/// two versions of a bot from being rated as one by accident, and is no defence against forgery. Any thread may use it.
class FilesRead final : public FileObserver {
public:
    /// By name: a hash, `written` for a file that matches change, or `built` for one that a build makes.
    using Hashes = std::map<std::string, std::string>;
    using Time = std::chrono::system_clock::time_point;

    enum class Role : std::uint8_t {
        source,  ///< It was read before the first match, and is not needed again.
        data,    ///< Matches read it, and may write it.
        program, ///< Matches read it, and none may change it.
    };
    struct Options {
        std::filesystem::path base; ///< Names start here, for the files within it or within `root`.
        std::filesystem::path root;
        std::shared_ptr<WrittenPaths> written;
        std::function<bool(const std::filesystem::path&)> counts; ///< Whether a file that it opens is its own.
    };
    struct State {
        std::string fingerprint; ///< Of what it had read by the end of its first match.
        std::shared_ptr<const Hashes> hashes;
    };

    explicit FilesRead(Options options) : options_(std::move(options)) {}

    /// Something that is no file, such as a compiler. The name begins with `@` or `(`.
    void add_label(const std::string& name, const std::string& hash);
    void add_file(const std::filesystem::path& file, Role role);
    /// A file that must stay as it is during this run, and that results need not name.
    void add_guard(const std::filesystem::path& file);
    /// Of a script that has run in `folder`.
    void add_build(const UseLog& build, const std::filesystem::path& folder);
    std::string name_of(const std::filesystem::path& file) const;
    /// A hash of all that is known so far.
    std::string digest() const;

    void note(const FileUse& use) override;
    /// Makes `settle` and `require_sound` throw from now on.
    void spoil(const std::string& problem);
    void require_sound() const;
    /// Takes in what has been read. Throws BadInput, as in "bot.pl has changed", if the bot is not what it was.
    State settle();
    /// Throws likewise unless it is the bot that earlier results recorded. A file that they lack counts as changed if
    /// it is younger than `since`.
    void continue_from(const Hashes& recorded, const std::string& fingerprint, std::optional<Time> since);

private:
    struct File {
        Role role;
        Stamp stamp;
        std::string hash;
    };

    void record(const std::filesystem::path& file, Role role, Stamp stamp);
    void take_in(const std::filesystem::path& file, const Stamp& opened);
    void check(const std::filesystem::path& path, File& file);
    void require_old(const std::filesystem::path& file, Time changed) const;
    /// A `chmod` of its own gives a file a new stamp, and no new content.
    bool is_adjusted(const std::filesystem::path& file) const;

    Options options_;
    mutable std::mutex mutex_; ///< It is not held by `note`, so that no bot waits while a large file is hashed.
    std::map<std::filesystem::path, File> files_;
    Hashes hashes_;
    std::set<std::filesystem::path> products_;
    std::optional<Time> since_;
    State state_;

    mutable std::mutex news_mutex_;
    std::map<std::filesystem::path, Stamp> opened_;
    std::set<std::filesystem::path> adjusted_;
    std::optional<Time> first_use_;
    std::string problem_;
};

} // namespace arena
