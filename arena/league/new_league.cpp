#include "arena/league/new_league.hpp"

#include "arena/frozen/frozen_files.hpp"
#include "arena/games/game_file.hpp"
#include "arena/league/rehearsal.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;

/// It may be a pipe, so it is read and not copied.
void copy_input(const fs::path& from, const fs::path& to) {
    constexpr std::size_t max_bytes = 64 << 20;
    const std::string bytes = support::read_start_of(from, max_bytes + 1);
    if (bytes.size() > max_bytes) throw support::BadInput("{} is over the limit of 64 MiB", from.string());
    support::make_folders(to.parent_path());
    support::replace_file(to, bytes);
    keep_as_private(to, from);
}

void copy_inputs(std::vector<std::string>& flags, const fs::path& folder) {
    for (std::string& flag : flags) {
        const std::size_t sign = flag.find('=');
        const std::string name = flag.substr(0, sign);
        const fs::path path = flag.substr(sign + 1);
        if (name == "--sandbox-read") {
            if (support::lies_within(support::real_path(folder), support::real_path(path)))
                throw support::BadInput("--sandbox-read {} would show the league, with all its bots, to each of them",
                                        path.string());
            flag = name + '=' + support::plain_path(path).string();
        }
        if (name != "--config" && name != "--map" && name != "--scala-library") continue;
        const fs::path copy = fs::path("inputs") / (name.substr(2) + path.extension().string());
        copy_input(path, folder / copy);
        flag = name + '=' + copy.string();
    }
}

FileList files_of_game(const fs::path& folder) {
    FileList files = list_files({folder});
    const Installations installed(folder, {});
    for (auto& [path, file] : files)
        if (file.form == ListedFile::Form::link) file = link_for_copy(path, {folder}, installed);
    return files;
}

void freeze_game(const FileList& files, const fs::path& folder, const fs::path& league) {
    copy_files(files, folder, support::plain_path(league / game_folder));
    keep_as_private(league / game_folder, folder);
    FrozenFiles frozen = FrozenFiles::of_copy(league / game_folder);
    frozen.note_left_out(folder);
    frozen.write(league / game_list_file);
}

} // namespace

void make_league(const std::string& folder, LeagueSettings settings,
                 const std::function<void(const LeagueFolder&)>& try_out) {
    const fs::path root = folder;
    std::error_code ignored;
    const bool existed = fs::exists(root, ignored);
    if (fs::exists(root / league_file, ignored)) throw support::BadInput("{} is a league already", folder);
    if (existed && !(fs::is_directory(root) && fs::is_empty(root)))
        throw support::BadInput("{} is there already; a league needs a new or an empty folder", folder);

    const fs::path original = support::plain_path(settings.game).parent_path();
    // It is listed first, since the league may be made within it.
    const FileList game = is_game_file(settings.game) ? files_of_game(original) : FileList();
    support::make_folders(root);
    try {
        if (is_game_file(settings.game)) {
            freeze_game(game, original, root);
            settings.game = game_folder / fs::path(settings.game).filename();
        }
        copy_inputs(settings.flags, root);
        try_out(LeagueFolder(folder, settings));
        support::replace_file(root / league_file, league_file_text(settings));
    } catch (...) {
        for (const char* made : {game_folder, game_list_file, "inputs"}) fs::remove_all(root / made, ignored);
        if (!existed) fs::remove(root, ignored);
        throw;
    }
}

} // namespace arena
