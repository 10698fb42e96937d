#include "arena/results/results_cache.hpp"

#include "arena/files/file_list.hpp"
#include "arena/results/result_packing.hpp"
#include "support/descriptor.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

namespace arena {
namespace {

constexpr const char* cache_folder = "cache";
constexpr const char* tag_file = "CACHEDIR.TAG";
/// Each file begins with it.
using Seal = std::uint64_t;

Seal seal_of(const ResultsCache::Key& key, std::string_view packed) {
    return worlds::Hash().add(key.source, std::hash<std::string_view>()(packed)).value();
}

/// Its permissions, if it is this user's folder. A link is none, so that nothing outside the league is written or
/// removed.
std::optional<mode_t> mode_of_own_folder(const std::filesystem::path& path) {
    struct stat status{};
    if (lstat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return std::nullopt;
    return status.st_mode;
}

bool is_private_folder(const std::filesystem::path& path) {
    const std::optional<mode_t> mode = mode_of_own_folder(path);
    return mode && (*mode & (S_IRWXG | S_IRWXO)) == 0;
}

/// Two files tell Git and backup programs to pass the folder over.
void make_cache_folder(const std::filesystem::path& path) {
    if (mkdir(path.c_str(), S_IRWXU) != 0) return;
    std::ofstream(path / ".gitignore") << "*\n";
    std::ofstream(path / tag_file) << "Signature: 8a477f597d28d172789f06886806bc55\n";
}

bool is_private_cache(const std::filesystem::path& folder_of_run) {
    return is_private_folder(folder_of_run.parent_path()) && is_private_folder(folder_of_run);
}

} // namespace

std::optional<ResultsCache> ResultsCache::of_leagues_file(const std::filesystem::path& results_file) {
    const std::filesystem::path league = results_file.parent_path().parent_path();
    struct stat status{};
    if (stat(league.c_str(), &status) != 0 || status.st_uid != geteuid()) return std::nullopt;
    return ResultsCache(league / cache_folder / results_file.filename());
}

void ResultsCache::tidy(const std::filesystem::path& league) {
    const std::filesystem::path cache = league / cache_folder;
    std::error_code ignored;
    if (!is_private_folder(cache)) {
        // A copy of the league may have opened it to others, whose bytes are not trusted.
        if (mode_of_own_folder(cache) && stamp_of(cache / tag_file) && chmod(cache.c_str(), S_IRWXU) == 0)
            std::filesystem::remove_all(cache, ignored);
        return;
    }
    for (std::filesystem::directory_iterator run(cache, ignored); run != end(run); run.increment(ignored))
        if (const std::filesystem::path& folder = run->path(); folder.extension() == ".jsonl" &&
                                                               is_private_folder(folder) &&
                                                               !stamp_of(league / "results" / folder.filename())) {
            ResultsCache(folder).cut_at(0);
        }
}

ResultsCache::Key ResultsCache::key_of(std::size_t block, std::string_view text) {
    static const Stamp build = stamp_of("/proc/self/exe");
    return {block, worlds::Hash()
                       .add(build.size, build.inode, build.modified.time_since_epoch().count(),
                            std::hash<std::string_view>()(text))
                       .value()};
}

std::string_view ResultsCache::find(const Key& key, std::string& space) const {
    constexpr std::int64_t max_bytes = 64 << 20;
    const Stamp stamp = stamp_of(file_of(key.block));
    if (stamp.size <= std::int64_t{sizeof(Seal)} || stamp.size > max_bytes || !is_private_cache(folder_)) return {};
    const support::Descriptor file = support::open_file(file_of(key.block), O_RDONLY);
    space.resize(stamp.size);
    if (read(file.get(), space.data(), space.size()) != stamp.size) return {};
    Seal seal = 0;
    std::memcpy(&seal, space.data(), sizeof seal);
    const std::string_view packed = std::string_view(space).substr(sizeof seal);
    return seal == seal_of(key, packed) ? packed : std::string_view();
}

void ResultsCache::store(const Key& key, std::span<const Result> results, std::string& space) const {
    if (!is_private_cache(folder_)) {
        make_cache_folder(folder_.parent_path());
        if (is_private_folder(folder_.parent_path())) mkdir(folder_.c_str(), S_IRWXU);
        if (!is_private_cache(folder_)) return;
    }
    unlink(file_of(key.block).c_str()); // A copy of the league may share the old one by a hard link.
    const support::Descriptor file = support::open_file(file_of(key.block), O_WRONLY | O_CREAT | O_EXCL);
    if (!file) return;
    space.assign(sizeof(Seal), '\0');
    pack_results(results, space);
    const Seal seal = seal_of(key, std::string_view(space).substr(sizeof seal));
    std::memcpy(space.data(), &seal, sizeof seal);
    if (write(file.get(), space.data(), space.size()) != std::ssize(space)) unlink(file_of(key.block).c_str());
}

void ResultsCache::remove(std::size_t block) const {
    if (is_private_cache(folder_)) unlink(file_of(block).c_str());
}

void ResultsCache::cut_at(std::size_t block) const {
    if (!is_private_cache(folder_)) return;
    std::error_code ignored;
    for (std::filesystem::directory_iterator file(folder_, ignored); file != end(file); file.increment(ignored))
        if (const auto number = support::parse_number<std::size_t>(file->path().filename().native());
            number && *number >= block)
            unlink(file->path().c_str());
    if (block == 0) rmdir(folder_.c_str());
}

} // namespace arena
