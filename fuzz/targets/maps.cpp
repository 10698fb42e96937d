// A map file, for each game in turn. One that is accepted is played on.

#include "arena/games/games.hpp"
#include "harness.hpp"
#include "support/bad_input.hpp"
#include "support/text_file.hpp"

void fuzz::take(std::string_view input) {
    for (const arena::Game& game : arena::games()) {
        worlds::Setup setup = setup_of(game.rules, "", 2);
        setup.map = {"map", support::without_windows_marks(std::string(input))};
        try {
            play(game.rules, std::move(setup), "");
        } catch (const support::BadInput& error) {
            require(std::string_view(error.what()).find("map") != std::string_view::npos, "an error names the map");
        }
    }
}
