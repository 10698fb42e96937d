#include "botwar.hpp"

#include <iostream>

std::vector<Command> decide(const React& bot) {
    std::printf("%s %d %d %lld %d\n", bot.match.name.c_str(), bot.generation, bot.time, bot.energy, bot.slaves);
    const std::vector<Offset> found = bot.find(Kind::zugar, Kind::fluppet, Kind::mini);
    mark(bot, found[1], "#0f0", "food");
    return {Move{*bot.steer(found[1])},
            Spawn{found[0], 150, "x", {{"job", "a,b"}}},
            Set{{{"home", bot.master->text()}}},
            Explode{static_cast<int>(bot.exits().size())},
            Say{bot.name},
            Status{bot.memory.at("mood")},
            Log{"f(x)=|"},
            MarkCell{found[1]},
            DrawLine{*bot.collision, *bot.master}};
}

int main() {
    play(
        decide, [](const Welcome& match) { std::cout << "welcome " << *match.maxslaves << '\n'; },
        [](const Goodbye& end) { std::cout << "goodbye " << end.energy << '\n'; });
}
