// A game file. One that is accepted must describe a game that can be set up.

#include "arena/games/game_file.hpp"
#include "harness.hpp"
#include "support/bad_input.hpp"

void fuzz::take(std::string_view input) {
    worlds::Rules rules;
    try {
        rules = arena::parse_game_file(input, "file.game.toml");
    } catch (const support::BadInput& error) {
        require(std::string_view(error.what()).starts_with("file.game.toml:"), "an error names the file");
        return;
    }
    require(rules.min_players >= 1 && rules.min_players <= rules.max_players, "some number of players can play");
    worlds::Setup setup{.names = std::vector<std::string>(rules.max_players, "bot"),
                        .settings = worlds::Settings(rules.settings)};
    try {
        for (const worlds::SettingSpec& spec : rules.settings)
            setup.settings.parse(spec.name, worlds::to_string(spec.fallback));
        require(rules.create(setup)->seating().size() == setup.names.size(), "each player has one seat");
    } catch (const support::BadInput&) {
        require(false, "a game takes its own defaults");
    }
}
