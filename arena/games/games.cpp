#include "arena/games/games.hpp"

#include "arena/games/botwar/game.hpp"
#include "arena/games/eight_d/game.hpp"
#include "arena/games/game_file.hpp"
#include "arena/games/halite/game.hpp"
#include "arena/games/kaggle/game.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "tui/grid/view.hpp"
#include "worlds/referee/illustrator.hpp"

#include <map>
#include <mutex>

namespace arena {
namespace {

const Game& game_in_file(const std::string& path) {
    struct Loaded {
        explicit Loaded(const std::string& file) : rules(parse_game_file(support::read_text_file(file, 1), file)) {}
        worlds::Rules rules;
        Game game = game_of(rules);
    };
    static std::mutex mutex;
    static std::map<std::string, Loaded> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(path, path).first->second.game;
}

} // namespace

std::unique_ptr<worlds::Illustrator> Game::illustrator() const {
    return make_illustrator ? make_illustrator() : std::make_unique<worlds::Illustrator>();
}

std::unique_ptr<tui::View> Game::make_view() const {
    return make_own_view ? make_own_view() : std::make_unique<tui::grid::GridView>(illustrator());
}

std::span<const Game> games() {
    static const Game table[] = {eight_d::game(), botwar::game(), halite::game()};
    return table;
}

Game game_of(const worlds::Rules& rules) {
    if (!rules.game_file) return find_game(rules.name);
    return {.rules = rules, .make_illustrator = worlds::referee::make_illustrator, .bots = {.game = rules.name}};
}

const Game& find_game(std::string_view name) {
    if (kaggle::is_environment(name)) return kaggle::game(name);
    if (is_game_file(name)) return game_in_file(std::string(name));
    std::vector<std::string> names;
    for (const Game& game : games()) {
        if (support::equal_ignoring_case(game.rules.name, name)) return game;
        names.emplace_back(game.rules.name);
    }
    throw support::BadInput("{}, kaggle:NAME, or the path of a NAME.game.toml",
                            support::unknown_name("game", name, names));
}

} // namespace arena
