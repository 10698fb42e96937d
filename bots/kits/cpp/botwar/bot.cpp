// A Botwar bot. botwar.hpp describes the messages, the commands and the helpers.

#include "botwar.hpp"

/// Called for the master and for each mini-bot. Returns any number of commands.
std::vector<Command> decide(const React& bot) {
    const std::vector<Offset> food = bot.find(Kind::zugar, Kind::fluppet);
    const std::optional<Offset> step = food.empty() ? pick(bot.exits()) : bot.steer(food[0]);
    return {Move{step.value_or(Offset{})}, Status{food.empty() ? "lost" : "hungry"}};
}

int main() { play(decide); }
