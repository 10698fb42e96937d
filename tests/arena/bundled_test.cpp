#include "arena/games/games.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

BOOST_AUTO_TEST_SUITE(bundled_bots)

BOOST_AUTO_TEST_CASE(every_game_has_bots_with_names_of_their_own_and_something_to_run) {
    BOOST_TEST_REQUIRE(arena::games().size() >= 3U);
    for (const arena::Game& game : arena::games()) {
        BOOST_TEST(game.bots.game == game.rules.name);
        BOOST_TEST(!game.bots.bundled.empty());
        std::set<std::string_view> names;
        for (const bots::Bundled& bot : game.bots.bundled) {
            BOOST_TEST(names.insert(bot.name).second);
            const auto* function = std::get_if<bots::Bundled::Function>(&bot.program);
            BOOST_TEST((function ? bool(*function) : !std::get<bots::Bundled::Command>(bot.program).empty()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
