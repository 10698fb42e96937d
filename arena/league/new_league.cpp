#include "arena/league/new_league.hpp"

#include "arena/entrant/file_set.hpp"
#include "arena/games/game_file.hpp"
#include "arena/sandbox/bubblewrap.hpp"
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
}

void copy_inputs(std::vector<std::string>& flags, const fs::path& folder) {
    for (std::string& flag : flags) {
        const std::size_t sign = flag.find('=');
        const std::string name = flag.substr(0, sign);
        const fs::path path = flag.substr(sign + 1);
        if (name == "--sandbox-read") flag = name + '=' + plain_path(path).string();
        if (name != "--config" && name != "--map" && name != "--scala-library") continue;
        const fs::path copy = fs::path("inputs") / (name.substr(2) + path.extension().string());
        copy_input(path, folder / copy);
        flag = name + '=' + copy.string();
    }
}

} // namespace

void make_league(const std::string& folder, LeagueSettings settings,
                 const std::function<void(const LeagueSettings&)>& try_out) {
    const fs::path root = folder;
    std::error_code ignored;
    const bool existed = fs::exists(root, ignored);
    if (fs::exists(root / league_file, ignored)) throw support::BadInput("{} is a league already", folder);
    if (existed && !(fs::is_directory(root) && fs::is_empty(root)))
        throw support::BadInput("{} is there already; a league needs a new or an empty folder", folder);

    FileSet game({.marker = league_file}); // It is listed first, since the league may be made within it.
    const fs::path game_folder = plain_path(settings.game).parent_path();
    if (is_game_file(settings.game)) game.add_folder(game_folder);
    support::make_folders(root);
    try {
        if (is_game_file(settings.game)) {
            game.copy_into(root / "game", game_folder);
            settings.game = "game" / fs::path(settings.game).filename();
        }
        copy_inputs(settings.flags, root);
        const support::WorkingFolder inside(root);
        try_out(settings);
        support::replace_file(league_file, league_file_text(settings));
    } catch (...) {
        for (const char* made : {"game", "inputs"}) fs::remove_all(root / made, ignored);
        if (!existed) fs::remove(root, ignored);
        throw;
    }
}

} // namespace arena
