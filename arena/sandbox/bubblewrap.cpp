#include "arena/sandbox/bubblewrap.hpp"

#include "arena/sandbox/words.hpp"

#include <unistd.h>

#include <array>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
/// Of /etc, only what the loader and the languages' runtimes need to start: the rest is the user's business.
constexpr std::array system_settings{"alternatives", "ld.so", "localtime", "java", "maven", "mono", "perl", "php"};

Words system_mounts() {
    Words words;
    for (const char* folder : system_folders)
        append(words, fs::is_symlink(folder) ? Words{"--symlink", fs::read_symlink(folder), folder}
                                             : Words{"--ro-bind-try", folder, folder});
    append(words, {"--perms", "0755", "--dir", "/etc"});
    for (const fs::path& path : fs::directory_iterator("/etc"))
        if (std::ranges::any_of(system_settings, [&](auto name) { return path.filename().native().starts_with(name); }))
            append(words, {"--ro-bind-try", path, path});
    return words;
}

Words scratch_at(const fs::path& folder, const Caps& caps) {
    return {"--perms", "1777", "--size", std::to_string(caps.scratch_mb * bytes_in_mb), "--tmpfs", folder};
}

/// Bubblewrap would make those that are missing with mode 0700, which shuts out the user nobody.
Words folders_down_to(const fs::path& folder, std::set<fs::path>& made) {
    Words words;
    fs::path above;
    for (const fs::path& name : folder) {
        above /= name;
        if (!is_system_path(above) && made.insert(above).second) append(words, {"--perms", "0755", "--dir", above});
    }
    return words;
}

} // namespace

bool lies_within(const fs::path& path, const fs::path& folder) {
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

bool is_system_path(const fs::path& path) {
    const auto within = [&](const char* folder) { return lies_within(path, folder); };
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
    append(words, {"--clearenv", "--setenv", "PATH", layout.search_path, "--setenv", "HOME", "/tmp"});
    append(words, {"--setenv", "LANG", "C.UTF-8", "--proc", "/proc", "--dev", "/dev"});
    append(words, system);
    append(words, scratch_at("/tmp", caps));
    append(words, scratch_at("/dev/shm", caps));

    std::set<fs::path> made{"/", "/tmp"};
    append(words, folders_down_to(layout.working_directory, made));
    for (const Mount& mount : layout.mounts) {
        append(words, folders_down_to(mount.inside.parent_path(), made));
        append(words, {"--ro-bind", mount.outside, mount.inside});
    }
    if (layout.enclosure == Enclosure::sandbox_for_build) append(words, scratch_at(layout.working_directory, caps));
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", layout.working_directory});
    return words;
}

} // namespace arena
