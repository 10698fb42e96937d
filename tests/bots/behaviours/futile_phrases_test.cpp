#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/botwar/player.hpp"
#include "bots/behaviours/futile_phrases.hpp"
#include "bots/behaviours/halite/player.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

using namespace bots::behaviours;

namespace {

const Vocabulary& botwar_words() { return bots::behaviours::botwar::adapter().vocabulary; }
const Vocabulary& halite_words() { return bots::behaviours::halite::adapter().vocabulary; }

/// An F for each action that always fails, and a W for each other phrase that is found.
std::string verdict(const Vocabulary& words, std::string_view keys) {
    std::string letters;
    for (const FutilePhrase& found :
         find_futile_phrases({{"t", fmt::format("params.p = 1\na = {{ {} }}", keys)}}, words))
        letters += found.always_fails ? 'F' : 'W';
    return letters;
}

void expect(const Vocabulary& words, std::string_view key, std::string_view letters,
            std::initializer_list<const char*> phrases) {
    for (const char* phrase : phrases)
        BOOST_TEST(verdict(words, fmt::format("{} = '{}'", key, phrase)) == letters, phrase);
}

} // namespace

BOOST_AUTO_TEST_SUITE(behaviour_futility)

BOOST_AUTO_TEST_CASE(an_action_is_found_only_if_no_number_and_no_unit_can_make_it_work) {
    expect(botwar_words(), "actions", "F",
           {"spawn 50", "spawn 99.4", "spawn -100", "spawn (30 + 10) * 2", "spawn random * 90", "spawn energy / 0",
            "spawn energy if energy < 100", "explode 3 if master", "explode 3 if not mini", "seek master if master"});
    expect(botwar_words(), "actions", "W", {"explode 1", "explode 11", "wait 0", "wait -3", "wander until mini > 1"});
    expect(botwar_words(), "actions", "",
           {"spawn 99.5", "spawn $p", "spawn -$p", "spawn energy / 2", "spawn 50 / random", "explode 2", "explode 10",
            "explode 3 if master or bumped", "seek master", "wait", "wander until energy < 0"});
    expect(halite_words(), "actions", "F", {"spawn if ship", "mine if shipyard", "step north if not ship"});
    expect(halite_words(), "actions", "W", {"prospect 1001", "mine until cargo > 1000", "build if turn == 0"});
    expect(halite_words(), "actions", "", {"spawn", "prospect 1000", "mine until cargo >= 1000"});
    BOOST_TEST(verdict(halite_words(), "requires = 'ship', reactive = 'spawn', actions = 'mine'") == "F");
    BOOST_TEST(verdict(botwar_words(), "requires = 'energy < 100', actions = ['seek food', 'spawn energy']") == "");
    BOOST_TEST(verdict(botwar_words(), "actions = ['set n to 20', 'set n to 60', 'spawn n']") == "F");
    BOOST_TEST(verdict(botwar_words(), "actions = ['set n to n + 20', 'spawn n']") == "");
}

BOOST_AUTO_TEST_CASE(a_condition_is_found_only_if_it_can_never_hold) {
    expect(botwar_words(), "requires", "W",
           {"1 > 2", "random >= 1", "age < 1", "number of food < 0", "distance to food == 0", "distance to wall == 16",
            "master and mini", "not (master or mini)", "bumped == 2", "time == 0.5", "energy > 500 and 100 > energy",
            "time > 5 and time < 6", "master and sees master", "time < 0 or room < 0", "(x > 5 or x < -5) and x == 0"});
    expect(botwar_words(), "requires", "",
           {"random > 0.9 and random < 0.1", "distance to food > 15", "distance to wall == 15", "energy < 0", "$p > 5",
            "time < 0 or mini", "time != 0", "distance to master == 40", "master and distance to master == 0"});
    expect(halite_words(), "setup", "W", {"cargo > 1000", "bank < 0", "distance to enemy == 5", "ship and shipyard"});
    BOOST_TEST(verdict(halite_words(), "requires = ['ship', 'turn > 9'], while = 'turn < 9'") == "W");
    BOOST_TEST(verdict(halite_words(), "requires = 'cargo < 9', produces = 'cargo > 900'") == "");
}

BOOST_AUTO_TEST_CASE(nothing_is_found_in_the_bundled_bots) {
    BOOST_TEST(find_futile_phrases(embedded_sources("botwar/swarm"), botwar_words()).empty());
    BOOST_TEST(find_futile_phrases(embedded_sources("halite/fleet"), halite_words()).empty());
}

BOOST_AUTO_TEST_SUITE_END()
