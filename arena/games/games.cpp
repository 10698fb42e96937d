#include "arena/games/games.hpp"

#include "arena/games/botwar/game.hpp"
#include "arena/games/eight_d/game.hpp"
#include "arena/games/halite/game.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena {

std::span<const Game> games() {
    static const Game table[] = {eight_d::game(), botwar::game(), halite::game()};
    return table;
}

const Game& find_game(std::string_view name) {
    std::vector<std::string> names;
    for (const Game& game : games()) {
        if (support::equal_ignoring_case(game.rules.name, name)) return game;
        names.emplace_back(game.rules.name);
    }
    throw support::BadInput("{}", support::unknown_name("game", name, names));
}

} // namespace arena
