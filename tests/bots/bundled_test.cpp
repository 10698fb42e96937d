#include "bots/bundled.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

BOOST_AUTO_TEST_SUITE(table_of_bundled_bots)

BOOST_AUTO_TEST_CASE(every_bot_has_a_name_of_its_own_and_something_to_run) {
    for (const char* game : {"8d", "botwar", "halite"}) {
        std::set<std::string_view> names;
        for (const bots::Bundled& bot : bots::bundled(game)) {
            BOOST_TEST(bot.game == game);
            BOOST_TEST(names.insert(bot.name).second);
            const auto* function = std::get_if<bots::Bundled::Function>(&bot.program);
            BOOST_TEST((function ? bool(*function) : !std::get<bots::Bundled::Command>(bot.program).empty()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
