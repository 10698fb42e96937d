// Caps and sandboxes, as a change to how a process is launched. A command makes one `Containment`, passes each bot's
// `Launch` through `confine`, and starts the result like any other. What then runs is
//
//     arena -> bubblewrap (only with --sandbox) -> resource monitor (this binary again) -> bot
//
// The monitor samples what the bot holds, because RLIMIT_AS would refuse a JVM or Node, which reserve far more memory
// than they use. Where a cgroup can be had, the kernel also enforces the caps between samples. A sandbox shows a
// private copy of the bot's files, which any user can read and which holds no socket or device. It is shown
// at the place of the original, in a layer that the bot can write and that is thrown away (layers.hpp).

#pragma once

#include "arena/files/file_list.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/sandbox/bubblewrap.hpp"
#include "arena/sandbox/cgroup.hpp"
#include "arena/sandbox/fair_shares.hpp"
#include "support/output_file.hpp"

#include <map>

namespace arena {

/// Applies --memory and --sandbox to the bots of one command. Make it before any child, and keep it while they run.
class Containment {
public:
    struct Options {
        std::int64_t memory_mb = 0; ///< Zero: there are no caps.
        bool sandbox = false;
        std::vector<std::string> readable_paths;
        bool monitored = false; ///< Even with no caps: for `Launch::cores`, or to follow the processor time.
    };

    /// Confines nothing.
    Containment() = default;
    /// Throws BadInput if a sandbox is asked for and there is none to be had.
    explicit Containment(const Options& options);
    Containment(const Containment&) = delete;
    Containment& operator=(const Containment&) = delete;

    /// How the caps are kept, which depends on the machine. Empty if there are none.
    std::string caps_kept_by() const;

    bool sandboxed() const { return sandboxed_; }
    /// Whether every sandbox shows this absolute path.
    bool shows_to_all(const std::filesystem::path& path) const;
    /// Whether it is one of the files from which sandboxes are made.
    bool keeps(const std::filesystem::path& path) const;
    /// What --sandbox-read shows.
    const Paths& shown_user_files() const { return shown_user_files_; }
    /// Where a confined program finds another on its PATH. Empty if nowhere.
    std::string find_program(const std::string& name) const;

    /// What a bot finds at this path: in a sandbox a private copy, otherwise the original. The first call makes the
    /// copy, of these `files` if they are given.
    std::filesystem::path stand_in_for(const std::filesystem::path& path, const std::optional<FileList>& files = {});
    /// Runs a build. Afterwards the stand-in for its folder holds what it made.
    Completion build(Launch launch, std::chrono::seconds limit = std::chrono::minutes(10));
    /// `launch`, held to the caps. A sandbox shows it its `reads`, as they are now.
    Launch confine(Launch launch);
    /// Gives each player of a match cores of its own, if it has none and one could otherwise starve the others.
    void keep_apart(std::vector<Launch>& players, Lane lane) const;
    /// Throws BadInput if a file that a bot's author supplied is a link by which a sandbox would show another's.
    void refuse_link_out(const std::filesystem::path& file) const;

private:
    void require_sandbox();
    std::filesystem::path new_private_folder();
    Launch with_monitor(Launch launch, SandboxLayout layout, const std::string& build_output = {}) const;

    std::int64_t memory_mb_ = 0;
    bool sandboxed_ = false;
    bool monitored_ = false;
    std::vector<Mount> shown_to_all_;
    std::string search_path_;
    std::unique_ptr<CgroupTree> cgroups_;
    std::vector<int> cores_to_part_; ///< Empty if there is no need.
    Paths shown_user_files_;
    std::optional<support::ScratchFolder> private_root_;
    std::filesystem::path system_files_;
    int private_folders_ = 0;
    std::map<std::filesystem::path, std::filesystem::path> copies_;
};

} // namespace arena
