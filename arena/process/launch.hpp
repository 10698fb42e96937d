#pragma once

#include "arena/process/file_observer.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace arena {

class ForkServers;
class Supervision;

/// How to start a program.
struct Launch {
    std::vector<std::string> command;     ///< The first word is looked up on the PATH.
    std::string folder;                   ///< Empty: the arena's.
    std::vector<std::string> environment; ///< NAME=VALUE, on top of the arena's.
    std::vector<std::string> reads;       ///< Files and folders that it needs, which a sandbox must let it read.
    /// If it is set, each run of the program goes through what it returns.
    std::function<std::unique_ptr<Supervision>(const Launch& program)> supervise;
    /// Where its file lies. A sandbox lets it write there, as in its working directory.
    std::string home;
    /// Whether a run that is logged gets a `kept_folder`, named in the variable below, whose files stay with the logs.
    bool keeps_files = false;
    std::string kept_folder;
    /// The numbers of the cores to which its supervisor holds it. Empty: any.
    std::vector<int> cores;
    Observers observers;
    /// If it is set, each match plays what it returns, which has files of its own for as long as it lives.
    std::function<Launch(Launch)> with_own_files;
    /// Whether its first line of output says only that it has started. Its time runs from there.
    bool greets = false;
    /// If it is set and they can start this program, it is forked. They must outlive it.
    ForkServers* fork_servers = nullptr;
    bool merges_output = false;  ///< Whether its standard output goes to its standard error, in the order of writing.
    std::size_t stack_bytes = 0; ///< As far as the hard limit allows. 0: the arena's own.
    /// Whether each match gives it an `empty_folder`, which is named in ARENA_EMPTY_FOLDER and goes with the match.
    bool needs_empty_folder = false;
    std::shared_ptr<const void> empty_folder;

    Launch for_one_match() const;
};

constexpr const char* kept_folder_variable = "ARENA_KEPT_FOLDER";

/// The path of the running arena.
const std::string& own_binary();

} // namespace arena
