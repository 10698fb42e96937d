#pragma once

#include "support/descriptor.hpp"

#include <array>
#include <filesystem>
#include <optional>

namespace arena {

/// What an engine starts in place of a bot. It hands its three streams to the arena, which starts the real bot, and
/// then only waits, to exit as that bot did.
class StandIn {
public:
    static constexpr std::string_view flag = "--stand-in";
    /// The program itself. Returns its exit status.
    static int run(const char* socket_path);

    /// Where to make their folder. CodinGame's engine splits a command at its spaces, and a socket's path must be
    /// short.
    static std::filesystem::path parent_folder();

    /// One start of it. No stream blocks, unless it is a plain file.
    struct Call {
        support::Descriptor
            socket; ///< It ends when the engine kills the stand-in, and takes the exit status as a byte.
        std::array<support::Descriptor, 3> streams;
    };

    /// It makes the executable `path`, and a socket beside it.
    explicit StandIn(std::string path);

    const std::string& path() const { return path_; }
    /// Readable when there is a call.
    int descriptor() const { return listener_.get(); }
    std::optional<Call> next_call() const;

private:
    std::string path_;
    support::Descriptor listener_;
};

} // namespace arena
