#include "arena/sandbox/bubblewrap.hpp"

#include "arena/process/launch.hpp"
#include "arena/sandbox/layers.hpp"
#include "arena/sandbox/words.hpp"
#include "support/output_file.hpp"

#include <unistd.h>

#include <array>
#include <fstream>
#include <iterator>
#include <map>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
/// Of /etc, only what the loader and the languages' runtimes need to start: the rest is the user's business.
constexpr std::array system_settings{"alternatives", "ld.so", "localtime", "java", "maven", "mono", "perl", "php"};

constexpr const char* names_in_sandbox = "/.arena/names";
/// The program's user is not mapped into its namespace, so it has the number of nobody whoever runs the arena.
constexpr std::array<std::pair<const char*, std::string_view>, 4> name_files{
    {{"passwd", "nobody:x:65534:65534:nobody:/tmp:/bin/sh\n"},
     {"group", "nogroup:x:65534:\n"},
     {"hosts", "127.0.0.1 localhost arena\n::1 localhost\n"},
     {"nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\n"}}};

/// These count what the whole machine does, so one seat could move them and another read them. Runtimes read the first
/// kind, of which a sandbox shows a copy. The second kind is empty there. Each mount slows every start, so
/// counters of mere load are left, which a seat can measure anyway.
constexpr std::array counters_frozen{"loadavg", "meminfo", "stat", "vmstat"};
constexpr std::array counters_hidden{"buddyinfo", "sys/fs", "sys/kernel/pty", "zoneinfo"};

Words counter_mounts(const fs::path& system_files) {
    const fs::path proc = "/proc";
    Words words;
    for (const char* name : counters_frozen)
        if (fs::exists(proc / name)) append(words, {"--ro-bind", system_files / name, proc / name});
    for (const char* name : counters_hidden)
        if (fs::exists(proc / name))
            append(words,
                   {"--ro-bind", system_files / (fs::is_directory(proc / name) ? "no-files" : "no-text"), proc / name});
    return words;
}

Words system_mounts() {
    Words words;
    for (const char* folder : system_folders)
        append(words, fs::is_symlink(folder) ? Words{"--symlink", fs::read_symlink(folder), folder}
                                             : Words{"--ro-bind-try", folder, folder});
    append(words, {"--perms", "0755", "--dir", "/etc"});
    for (const auto& [name, text] : name_files)
        append(words, {"--symlink", fs::path(names_in_sandbox) / name, fs::path("/etc") / name});
    for (const fs::path& path : fs::directory_iterator("/etc"))
        if (std::ranges::any_of(system_settings, [&](auto name) { return path.filename().native().starts_with(name); }))
            append(words, {"--ro-bind-try", path, path});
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
    const auto within = [&](const char* folder) { return lies_within(path, folder); };
    return std::ranges::any_of(system_folders, within) || within("/proc") || (within("/dev") && !within("/dev/shm"));
}

void write_system_files(const fs::path& folder) {
    const auto write = [&](const char* name, std::string_view text) {
        support::replace_file(folder / name, text);
        fs::permissions(folder / name, fs::perms{0644});
    };
    for (const auto& [name, text] : name_files) write(name, text);
    for (const char* name : counters_frozen) {
        std::ifstream counter(fs::path("/proc") / name);
        write(name, std::string(std::istreambuf_iterator<char>(counter), {}));
    }
    write("no-text", "");
    fs::create_directory(folder / "no-files");
    for (const fs::path& each : {folder, folder / "no-files"}) fs::permissions(each, fs::perms{0755});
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
    if (layout.enclosure == Enclosure::sandbox) append(words, counter_mounts(layout.system_files));
    append(words, scratch_at("/tmp", caps));
    append(words, scratch_at("/dev/shm", caps));

    append(words, {"--perms", "0755", "--dir", layers::own_folder, "--perms", "0755", "--dir", own_programs});
    append(words, {"--ro-bind", own_binary(), arena_in_sandbox, "--ro-bind", layout.system_files, names_in_sandbox});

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
