// Which files something is. This is the one way to list, hash and copy them, for fingerprints, builds, sandboxes and
// leagues. All of it throws BadInput, naming the file.

#pragma once

#include "support/paths.hpp"

#include <array>
#include <functional>
#include <map>
#include <vector>

namespace arena {

using Paths = std::vector<std::filesystem::path>;

struct ListedFile {
    enum class Form : std::uint8_t { data, program, folder, link };

    Form form = Form::data;
    std::string content; ///< A link's target, or a file's hash once `hash_files` has been called.

    bool is_regular() const { return form == Form::data || form == Form::program; }
};

/// By absolute path, so a folder comes just before what it holds.
using FileList = std::map<std::filesystem::path, ListedFile>;
/// Whether an entry of a folder is left out, with all that it holds.
using LeftOut = std::function<bool(const std::filesystem::path&)>;

/// The file that makes a folder a league.
constexpr const char* league_file = "league.toml";

/// Logs, the records of version control and of editors, Python's cache, and leagues.
bool is_litter(const std::filesystem::path& path);
/// These files and folders, with all that the folders hold. A part that is a link is followed, and no other is. Pipes,
/// sockets and devices are left out. The limit is 1 GiB in 100,000 files.
FileList list_files(const Paths& parts, const LeftOut& left_out = is_litter);
/// Calls `take` with each path in the folders among the parts, in no order and with no limit.
void walk_files(const Paths& parts, const LeftOut& left_out,
                const std::function<void(const std::filesystem::directory_entry&)>& take);

/// Sixteen hexadecimal digits. Stored results hold them, so the method never changes.
std::string hash_of_file(const std::filesystem::path& file);
std::string hash_of_text(std::string_view text);
void hash_files(FileList& files);

enum class Readers : std::uint8_t { as_before, anyone };
/// Copies files that lie within `from` to the same places within `to`, with their times. Folders and links are made
/// from the list alone. `anyone` is for a copy that a private folder protects.
void copy_files(const FileList& files, const std::filesystem::path& from, const std::filesystem::path& to,
                Readers readers = Readers::as_before);
/// Takes from `copy` the permissions of whoever cannot reach and read `original`.
void keep_as_private(const std::filesystem::path& copy, const std::filesystem::path& original);

/// If this stays the same, a file need not be read again.
struct Stamp {
    std::int64_t size = -1; ///< Negative unless it is a regular file.
    std::int64_t inode = 0;
    std::chrono::system_clock::time_point modified; ///< Its content. A copy may keep this.
    std::chrono::system_clock::time_point changed;  ///< That, or its name or permissions.

    explicit operator bool() const { return size >= 0; }
    bool operator==(const Stamp&) const = default;
};
Stamp stamp_of(const std::filesystem::path& file);

} // namespace arena
