#include "arena/sandbox/system_files.hpp"

#include "arena/files/file_list.hpp"
#include "support/output_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// Of /etc, only what the loader and the languages' runtimes need to start: the rest is the user's business.
constexpr std::array system_settings{"alternatives", "ld.so", "localtime", "java", "maven", "mono", "perl", "php"};

/// Installing a package changes these, so a copy would go stale in a long run.
constexpr std::array live_settings{"alternatives", "ld.so.cache"};

constexpr const char* system_files_in_sandbox = "/.arena/system";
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

const Paths& settings_in_etc() {
    static const Paths all = [] {
        Paths found;
        for (const fs::path& path : fs::directory_iterator("/etc"))
            if (std::ranges::any_of(system_settings,
                                    [&](auto name) { return path.filename().native().starts_with(name); }))
                found.push_back(path);
        return found;
    }();
    return all;
}

bool is_small_and_public(const fs::path& setting) {
    constexpr int most_entries = 100;
    const auto is_public = [](const fs::file_status& status) {
        const fs::perms needed =
            fs::perms::others_read | (fs::is_directory(status) ? fs::perms::others_exec : fs::perms::none);
        return fs::exists(status) && (status.permissions() & needed) == needed;
    };
    std::error_code error;
    if (!is_public(fs::status(setting, error))) return false;
    int entries = 0;
    for (fs::recursive_directory_iterator entry(setting, error); entry != fs::end(entry); entry.increment(error))
        if (++entries > most_entries || !is_public(entry->symlink_status(error))) return false;
    return true;
}

} // namespace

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
    for (const fs::path& path : settings_in_etc())
        if (std::ranges::count(live_settings, path.filename().native()) == 0 && is_small_and_public(path))
            copy_files(list_files({path}, {}), path, folder / path.filename(), Readers::anyone);
    write("no-text", "");
    fs::create_directory(folder / "no-files");
    for (const fs::path& each : {folder, folder / "no-files"}) fs::permissions(each, fs::perms{0755});
}

Words mounts_of_system_files(const SandboxLayout& layout) {
    Words words{"--ro-bind", layout.system_files, system_files_in_sandbox, "--perms", "0755", "--dir", "/etc"};
    // Nothing can be mounted by way of a link.
    const auto link = [&](const fs::path& place) {
        if (!fs::exists(layout.system_files / place.filename()) ||
            std::ranges::any_of(layout.mounts,
                                [&](const Mount& mount) { return support::lies_within(mount.inside, place); }))
            return false;
        append(words, {"--symlink", system_files_in_sandbox / place.filename(), place});
        return true;
    };
    for (const auto& [name, text] : name_files) link(fs::path("/etc") / name);
    for (const fs::path& path : settings_in_etc())
        if (!link(path)) append(words, {"--ro-bind-try", path, path});
    if (layout.enclosure == Enclosure::sandbox) append(words, counter_mounts(layout.system_files));
    return words;
}

} // namespace arena
