#include "bots/params.hpp"
#include "tests/opponents/opponent.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace testing::opponents;
    std::ios::sync_with_stdio(false);
    const Style& style = style_named(argc == 2 ? argv[1] : "");
    Perception seen;
    Opponent bot(style, Rules::from_environment(), seen, bots::seed_from_environment());
    while (seen.read(std::cin)) std::cout << wire::format_command(bot.answer()) << '\n' << std::flush;
} catch (const std::exception& error) {
    std::cerr << "opponent: " << error.what() << '\n';
    return 2;
}
