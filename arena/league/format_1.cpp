#include "arena/league/format_1.hpp"

#include "arena/games/game_file.hpp"
#include "arena/results/results_reader.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena {

namespace fs = std::filesystem;

void list_game_of_format_1(const LeagueFolder& league) {
    if (league.settings().format > 1 || !is_game_file(league.settings().game) || fs::exists(league / game_list_file) ||
        !fs::is_directory(league / game_folder))
        return;
    FrozenFiles frozen = FrozenFiles::of_copy(league / game_folder);
    std::string latest;
    for (const std::string& path : league.results_files())
        ResultsReader{[&](const Result& result) {
                          if (!result.conditions.game_file || result.ended_at < latest) return;
                          latest = result.ended_at;
                          frozen.game_hash = result.conditions.game_file->hash;
                      },
                      {},
                      0,
                      ResultsSource::league}
            .read_at(path);
    frozen.write(league / game_list_file);
}

std::string fingerprint_of_format_1(const fs::path& folder, const std::string& parameters) {
    constexpr std::size_t piece_bytes = 1 << 20;
    const bool keeps_builds = fs::exists(folder / "run") || fs::exists(folder / "ScalatronBot.jar");
    const auto left_out = [&](const fs::path& path) {
        const std::string name = path.filename();
        const auto is_among = [&](std::string_view names) {
            return std::ranges::count(support::split(names, ' '), name) > 0;
        };
        return is_among(".git .hg .svn .DS_Store __pycache__") || support::lower_case(name).ends_with(".log") ||
               stamp_of(path / league_file) ||
               (!keeps_builds && path.parent_path() == folder && fs::is_directory(path) &&
                is_among("build target CMakeFiles"));
    };
    worlds::Hash hash;
    hash.add_text(parameters);
    for (const auto& [path, file] : list_files({folder}, left_out)) {
        if (file.form == ListedFile::Form::folder) continue;
        hash.add_text(path.lexically_relative(folder).native());
        if (!file.is_regular()) {
            hash.add_text(file.content);
            continue;
        }
        const support::InputFile input(path);
        for (std::string piece; !(piece = input.read(piece_bytes)).empty();) hash.add_text(piece);
    }
    return fmt::format("{:016x}", hash.value());
}

std::map<std::string, std::string> original_of_format_1(const FrozenFiles& frozen, const fs::path& base,
                                                        const fs::path& original) {
    std::map<std::string, std::string> hashes;
    for (const auto& [path, file] : frozen.files)
        if (file.form != ListedFile::Form::folder && !is_litter(path) &&
            (original.empty() || fs::exists(support::moved_path(path, base, original))))
            hashes[path.lexically_relative(base)] = file.content;
    return hashes;
}

} // namespace arena
