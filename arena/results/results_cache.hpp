// A league's `cache/` saves parsing its results again. For each block of each results file it has a file,
// cache/RUN/NUMBER, with the block's results in packed form. The results files are still read: what is stored counts
// only if it was made from the same text, by the same build of the arena, and is whole. So it needs no lock, and
// anything may happen to it.

#pragma once

#include "arena/match/result.hpp"

#include <filesystem>
#include <span>

namespace arena {

/// That of one results file. Any thread may use it. A failure to read or write it is no error.
class ResultsCache {
public:
    /// Nothing unless the league is this user's own: its results may be private, and others' bytes are not trusted.
    static std::optional<ResultsCache> of_leagues_file(const std::filesystem::path& results_file);
    /// Removes what was made from results files that are gone, and a cache that is no longer private.
    static void tidy(const std::filesystem::path& league);

    struct Key {
        std::size_t block = 0;
        std::uint64_t source = 0; ///< A hash of the block's text and of the build.
    };
    static Key key_of(std::size_t block, std::string_view text);

    /// The results as `pack_results` wrote them, within `space`. Empty if they are not there.
    std::string_view find(const Key& key, std::string& space) const;
    void store(const Key& key, std::span<const Result> results, std::string& space) const;
    void remove(std::size_t block) const;
    /// Removes what is stored of this block and of those that follow it.
    void cut_at(std::size_t block) const;

private:
    explicit ResultsCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path file_of(std::size_t block) const { return folder_ / std::to_string(block); }

    std::filesystem::path folder_;
};

} // namespace arena
