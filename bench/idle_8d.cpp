// An 8D bot that thinks for no time: it tries each direction in turn and harms nobody.

#include <cstdio>
#include <string_view>

int main() {
    constexpr unsigned stride = 7; // Coprime to 16, so that every direction comes up.
    unsigned direction = 0;
    for (char line[8192]; std::fgets(line, sizeof line, stdin) != nullptr;) {
        if (!std::string_view(line).starts_with("HEALTH=")) continue;
        std::printf("MOVE %c%c\n", 'I' + direction / 2, direction % 2 == 0 ? '+' : '-');
        std::fflush(stdout);
        direction = (direction + stride) % 16;
    }
}
