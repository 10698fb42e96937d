#include "arena/league/league_folder.hpp"

#include "arena/games/game_file.hpp"
#include "arena/games/games.hpp"
#include "protocol/limits.hpp"
#include "support/bad_input.hpp"
#include "support/text_file.hpp"
#include "support/toml_file.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

LeagueSettings settings_at(const std::string& folder) {
    const fs::path file = fs::path(folder) / league_file;
    if (std::error_code error; !fs::exists(file, error) && !error)
        throw support::BadInput("{} is no league: it has no {}. `arena league new DIR GAME` makes one", folder,
                                league_file);
    return parse_league_file(support::read_text_file(file, 1), file);
}

MatchSizes sizes_in(const support::TomlFile& file, const toml::node& field) {
    const auto size_in = [&](const toml::node& node) {
        return static_cast<int>(file.integer(node, "players", 1, protocol::max_players));
    };
    if (!field.is_array()) return size_in(field);
    std::vector<int> sizes;
    for (const toml::node& item : *field.as_array()) sizes.push_back(size_in(item));
    try {
        return MatchSizes::checked("players", std::move(sizes));
    } catch (const support::BadInput& error) {
        file.refuse(field, error.what());
    }
}

} // namespace

LeagueSettings parse_league_file(std::string_view text, const std::string& path) {
    const support::TomlFile file(text, path);
    // A later format may have other keys, which are then not the trouble.
    if (const toml::node* format = file.root().get("format");
        format != nullptr && format->value_exact<std::int64_t>().value_or(0) > LeagueSettings::newest_format)
        file.refuse(*format, fmt::format("this arena reads leagues up to format {}; use a newer one",
                                         LeagueSettings::newest_format));
    const auto fields = file.fields(file.root(), "key", {"format", "game", "players", "flags", "replay_mb"});
    const auto field = [&](std::string_view key) -> const toml::node& {
        return file.required(file.root(), fields, key);
    };
    LeagueSettings settings{
        .format = static_cast<int>(file.integer(field("format"), "format", 1, LeagueSettings::newest_format)),
        .game = file.string(field("game"), "game"),
        .players = sizes_in(file, field("players")),
        .replay_mb = file.integer(field("replay_mb"), "replay_mb", 0, 1 << 24)};
    for (const toml::node& flag : file.array(field("flags"), "flags"))
        settings.flags.push_back(file.string(flag, "a flag"));
    return settings;
}

std::string league_file_text(const LeagueSettings& settings) {
    std::string flags;
    for (const std::string& flag : settings.flags) flags += fmt::format("    {},\n", support::toml_string(flag));
    const std::string players =
        settings.players.count() == 1 ? settings.players.text() : '[' + settings.players.text() + ']';
    return fmt::format(
        "# A league of the arena. All its matches are rated together, so a change to the game or the flags mixes\n"
        "# matches that do not compare.\n"
        "format = {}\ngame = {}\nplayers = {}\nflags = [\n{}]\n\n"
        "# The room for replays. With 0, none is recorded.\nreplay_mb = {}\n",
        settings.format, support::toml_string(settings.game), players, flags, settings.replay_mb);
}

LeagueFolder::LeagueFolder(const std::string& path) : LeagueFolder(path, settings_at(path)) {}

std::string LeagueFolder::game_argument(std::string_view game) const {
    return is_game_file(game) ? (*this / game).string() : std::string(game);
}

worlds::FindRules LeagueFolder::find_rules() const {
    return [league = *this](std::string_view game) -> const worlds::Rules& {
        return arena::find_rules(league.game_argument(game));
    };
}

std::vector<std::string> LeagueFolder::results_files() const {
    std::vector<std::string> paths;
    for (const std::string& name : names_in_folder(*this / "results"))
        if (name.ends_with(".jsonl")) paths.push_back(*this / "results" / name);
    return paths;
}

} // namespace arena
