#include "arena/home/items.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/kinds.hpp"
#include "arena/files/file_list.hpp"
#include "arena/games/game_file.hpp"
#include "arena/games/games.hpp"
#include "bots/starter_kits.hpp"
#include "support/text_file.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <set>

namespace arena::home {
namespace {

using tui::home::Item;
using tui::home::Section;

std::string age_text(std::int64_t seconds) {
    constexpr std::int64_t minute = 60;
    constexpr std::int64_t hour = 60 * minute;
    constexpr std::int64_t day = 24 * hour;
    if (seconds < minute) return "now";
    if (seconds < hour) return fmt::format("{} min", seconds / minute);
    return seconds < 2 * day ? fmt::format("{} h", seconds / hour) : fmt::format("{} days", seconds / day);
}

/// Each name of a file in a kit, with the games whose kits have it.
std::map<std::string, std::set<std::string>> games_by_kit_file() {
    std::map<std::string, std::set<std::string>> table;
    for (const Game& game : games())
        for (const std::string& language : bots::kit_languages(game.rules.name))
            for (const bots::KitFile& file : bots::starter_kit(game.rules.name, language).files)
                table[file.name].insert(game.rules.name);
    return table;
}

} // namespace

Item found_item(Section section, const std::string& path) {
    const std::string bare = path.empty() ? "." : path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
    Item item{.argument = tui::home::path_argument(bare), .label = path.empty() ? "./" : path};
    if (struct stat status{}; stat(item.argument.c_str(), &status) == 0) item.changed = status.st_mtime;
    if (section == Section::replays || section == Section::results)
        item.note = age_text(std::time(nullptr) - item.changed);
    return item;
}

tui::home::Catalog catalog_with(const tui::home::BySection<std::vector<Item>>& finds) {
    using enum Item::Origin;
    tui::home::Catalog catalog;
    std::vector<Item>& all_games = catalog.items[Section::games];
    std::vector<Item>& all_bots = catalog.items[Section::bots];
    Item blank_bot{.label = "+ new bot", .origin = blank};
    for (const Game& game : games()) {
        all_games.push_back({game.rules.name, game.rules.name, {}, bundled});
        blank_bot.games.push_back(game.rules.name);
    }
    all_bots.push_back(blank_bot);
    for (int number = 0; number < tui::home::section_count; ++number) {
        const auto section = static_cast<Section>(number);
        std::vector<Item>& items = catalog.items[section];
        items.insert(items.end(), finds[section].begin(), finds[section].end());
        if (section == Section::replays || section == Section::results)
            std::ranges::sort(items, [](const Item& a, const Item& b) {
                return a.changed != b.changed ? a.changed > b.changed : a.label < b.label;
            });
    }
    for (const Game& game : games())
        for (const bots::Bundled& bot : game.bots.bundled)
            all_bots.push_back(
                {'@' + std::string(bot.name), '@' + std::string(bot.name), "bundled", bundled, {game.rules.name}});
    return catalog;
}

worlds::Rules present_rules(const std::string& game) {
    return is_game_file(game) ? parse_game_file(support::read_text_file(game, 1), game) : find_rules(game);
}

std::vector<std::string> game_of_kit_in(const std::string& folder) {
    static const auto table = games_by_kit_file();
    for (const auto& [name, its_games] : table)
        if (its_games.size() == 1 && stamp_of(folder + name)) return {*its_games.begin()};
    return {};
}

bool is_source(const std::string& name) {
    const Kind* const kind = kind_of_file(name);
    return kind != nullptr ? kind->form != Kind::Form::jar : is_behaviour_bot(name);
}

std::string main_source_among(const std::vector<std::string>& names) {
    const auto main = std::ranges::find_if(names, [](const std::string& name) {
        const std::filesystem::path stem = std::filesystem::path(name).stem();
        return is_source(name) && (is_main_file(name) || stem == "bot" || stem == "main");
    });
    return main != names.end() ? *main : "";
}

} // namespace arena::home
