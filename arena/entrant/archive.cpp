#include "arena/entrant/archive.hpp"

#include "arena/entrant/archive_listing.hpp"
#include "arena/entrant/bot_folder.hpp"
#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/unpacker.hpp"
#include "arena/files/file_list.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::size_t length_of_ending(const fs::path& path) {
    const std::string name = support::lower_case(path.filename().string());
    for (const std::string_view ending : {".zip", ".tar.gz", ".tgz"})
        if (name.ends_with(ending)) return ending.size();
    return 0;
}

void require_small(const fs::path& archive) {
    if (std::cmp_greater(stamp_of(archive).size, max_named_archive_bytes))
        throw support::BadInput("{} is over the limit of {} MiB for an archive", archive.string(),
                                max_named_archive_bytes >> 20);
}

/// It grows with the archive, so that a small one cannot fill a disk.
std::size_t max_unpacked_bytes(const fs::path& archive) {
    constexpr std::size_t for_any = 256 << 20;
    return std::max(for_any, 8 * static_cast<std::size_t>(stamp_of(archive).size));
}

/// What macOS adds to an archive. A compiler would take `._MyBot.cpp` for a source.
bool is_resource_fork(const fs::path& name) {
    return std::ranges::any_of(
        name, [](const fs::path& part) { return part == "__MACOSX" || part.native().starts_with("._"); });
}

void write_member(const ArchiveMember& member, Unpacker& contents, const fs::path& into) {
    const fs::path path = into / member.name;
    const bool is_wanted = !is_resource_fork(member.name);
    support::Descriptor file;
    if (is_wanted) support::make_folders(member.is_folder ? path : path.parent_path());
    if (is_wanted && !member.is_folder) {
        file = support::open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
        if (!file) support::refuse_to_write(member.name);
        fs::permissions(path, member.is_program ? fs::perms{0755} : fs::perms{0644});
    }
    for (std::size_t left = member.bytes; left > 0;) {
        const std::string piece = contents.some(left);
        if (file) support::write_all(file.get(), piece, path);
        left -= piece.size();
    }
}

} // namespace

bool is_archive(const fs::path& path) { return length_of_ending(path) > 0 && stamp_of(path); }

std::string archive_stem(const fs::path& archive) {
    const std::string name = archive.filename();
    return name.substr(0, name.size() - length_of_ending(archive));
}

void unpack_archive(const fs::path& archive, const fs::path& into, Containment& containment) {
    require_small(archive);
    try {
        Unpacker listing(archive, {"-tv", "--numeric-owner"}, containment);
        const std::vector<ArchiveMember> members =
            read_listing([&](char end) { return listing.until(end); }, max_unpacked_bytes(archive));
        listing.finish();
        support::make_folders(into);
        Unpacker contents(archive, {"-xO"}, containment);
        for (const ArchiveMember& member : members) write_member(member, contents, into);
        contents.finish();
    } catch (const support::BadInput& error) {
        throw support::BadInput("{} cannot be unpacked: {}", archive.string(), error.what());
    }
    start_by_only_program(into);
    wait_for_starting_children();
}

fs::path unpacked_in_cache(const fs::path& archive, Containment& containment) {
    require_small(archive);
    const std::string key = support::one_way_hash(support::read_start_of(archive, max_named_archive_bytes));
    const auto fill = [&](const fs::path& empty) { unpack_archive(archive, empty / "bot", containment); };
    return cached_folder("unpacked/" + key, "bot", fill) / "bot";
}

} // namespace arena
