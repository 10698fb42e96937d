#include "arena/sandbox/bubblewrap.hpp"

#include "arena/process/launch.hpp"
#include "arena/sandbox/layers.hpp"
#include "arena/sandbox/system_files.hpp"
#include "arena/sandbox/words.hpp"

#include <unistd.h>

#include <array>
#include <map>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};

Words system_mounts() {
    Words words;
    for (const char* folder : system_folders)
        append(words, fs::is_symlink(folder) ? Words{"--symlink", fs::read_symlink(folder), folder}
                                             : Words{"--ro-bind-try", folder, folder});
    return words;
}

Words scratch_at(const fs::path& folder, const Caps& caps) {
    return {"--perms", "1777", "--size", std::to_string(caps.scratch_mb * bytes_in_mb), "--tmpfs", folder};
}

/// Bubblewrap would make those that are missing with mode 0700, which shuts out the user nobody. Outside the
/// scratch folders they end up read-only.
Words folders_down_to(const fs::path& folder, std::set<fs::path>& made) {
    Words words;
    fs::path above;
    for (const fs::path& name : folder) {
        above /= name;
        if (!is_system_path(above) && made.insert(above).second) append(words, {"--perms", "0777", "--dir", above});
    }
    return words;
}

} // namespace

bool is_system_path(const fs::path& path) {
    const auto within = [&](const char* folder) { return support::lies_within(path, folder); };
    return std::ranges::any_of(system_folders, within) || within("/proc") || (within("/dev") && !within("/dev/shm"));
}

Words bubblewrap_command(const SandboxLayout& layout) {
    static const Words system = system_mounts();
    const Caps caps = caps_of(layout.enclosure, 0);
    Words words{"bwrap",
                "--unshare-pid",
                "--as-pid-1",
                "--unshare-net",
                "--unshare-ipc",
                "--unshare-cgroup-try",
                "--unshare-uts",
                "--hostname",
                "arena",
                "--cap-drop",
                "ALL"};
    // Root keeps what it takes to become the user nobody, which the resource monitor does first.
    append(words,
           geteuid() == 0 ? Words{"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"} : Words{"--unshare-user"});
    const fs::path own_programs = fs::path(arena_in_sandbox).parent_path();
    append(words, {"--clearenv", "--setenv", "PATH", own_programs.string() + ':' + layout.search_path, "--setenv",
                   "HOME", "/tmp", "--setenv", "USER", "nobody"});
    append(words, {"--setenv", "LANG", "C.UTF-8", "--proc", "/proc", "--dev", "/dev"});
    append(words, system);
    append(words, scratch_at("/tmp", caps));
    append(words, scratch_at("/dev/shm", caps));

    append(words, {"--perms", "0755", "--dir", layers::own_folder, "--perms", "0755", "--dir", own_programs});
    append(words, {"--ro-bind", own_binary(), arena_in_sandbox});
    append(words, mounts_of_system_files(layout));

    std::multimap<fs::path, Words> mounts; // In this order, a folder comes before what is mounted within it.
    for (const Mount& mount : layout.mounts)
        mounts.emplace(mount.inside, Words{"--ro-bind", mount.outside, mount.inside});
    for (std::size_t number = 0; number < layout.layers.size(); ++number) {
        const Mount& layer = layout.layers[number];
        mounts.emplace(layer.inside, scratch_at(layer.inside, caps));
        append(words, {"--symlink", layer.inside, layers::link_to(number)});
        if (!layer.outside.empty()) append(words, {"--ro-bind", layer.outside, layers::source_of(number)});
    }
    std::set<fs::path> made{"/", "/tmp"};
    for (const auto& [place, mount] : mounts) {
        append(words, folders_down_to(place.parent_path(), made));
        append(words, mount);
        made.insert(place);
    }
    append(words, folders_down_to(layout.working_directory, made));
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", layout.working_directory});
    return words;
}

} // namespace arena
