// A referee that is a plain `java` command plays in a JVM that stays among the `IdleReferees`. The program in
// bots/referee_host runs it there with new classes for each match, and says on its output when a run is over. Where
// that might not give the match of a new JVM, the runner plays it again in one, and keeps no more.

#pragma once

#include "arena/process/launch.hpp"

#include <atomic>
#include <mutex>
#include <optional>
#include <stdexcept>

namespace arena {

/// The values of --jvm.
enum class JvmUse : std::uint8_t {
    fresh,
    safe,
    kept, ///< Even if the referee depends on identity hashes.
};

/// The match must be played again in a new JVM. The text goes on from "the referee".
class NeedsNewJvm : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// How to have one referee's matches played by the host, for as long as that pays. Any thread may use it.
class JavaHost {
public:
    /// Gives the folder of the host's classes for this `java`. Throws BadInput.
    using Compile = std::function<std::string(const std::string& java)>;

    struct Plan {
        Launch launch;       ///< Of a JVM, if none is idle.
        std::string request; ///< What starts the match there.
        /// In a working copy: whether that JVM has written to its own, which nobody puts back while it runs.
        std::shared_ptr<const std::atomic<bool>> has_changed_files;
    };
    /// A line of the JVM's output.
    struct Line {
        enum class News : std::uint8_t { none, closed, done };

        std::optional<std::string> of_referee;
        News report = News::none;
    };

    JavaHost(JvmUse use, bool in_working_copies, Compile compile);

    /// Nothing if this launch is to be started as it is.
    std::optional<Plan> plan(const Launch& referee, bool speaks_old_protocol);
    /// Throws NeedsNewJvm if the line says so.
    Line parse(std::string line) const;
    /// After each match. A JVM that is seldom kept is slower than the referee's own.
    void count(bool was_kept);
    /// Tells the user, once. The reason goes on from "the referee".
    void give_up(std::string_view reason);

private:
    JvmUse use_;
    bool in_working_copies_;
    Compile compile_;
    std::string token_;
    std::mutex mutex_;
    std::string folder_;
    std::string jvm_words_; ///< Of the first match.
    std::atomic<int> credit_;
    std::atomic<bool> has_given_up_ = false;
};

} // namespace arena
