// The text of Botwar, as messages and as answers.

#include "harness.hpp"
#include "worlds/botwar/rules.hpp"

void fuzz::take(std::string_view input) {
    feed_bot("botwar/swarm", input);
    const worlds::Rules& rules = worlds::botwar::rules();
    worlds::Setup setup = setup_of(rules, "width=40,height=40,zugars=60,toxifera=60,fluppets=9,snorgs=9", 16);
    setup.settings.parse("rules", input.size() % 2 == 0 ? "documented" : "original");
    setup.settings.parse("start_energy", input.size() % 3 == 0 ? "1000" : "1000000000000000");
    play(rules, std::move(setup), input);
}
