#include "eight_d.hpp"

int main() {
    play([](const Turn& turn) {
        const Cell enemy = turn.around(Kind::enemy).at(0);
        std::printf("%d %d %d %d %d %s\n", turn.team, turn.id, turn.health, enemy.health, turn.refused,
                    turn.seen ? turn.seen->label.c_str() : "-");
        if (turn.number == 5) mark(enemy.direction, "red", "a\nb");
        const Command commands[] = {Move{{0, 1}}, Look{opposite({7, -1})}, Place{{0, 1}, turn.at({1, -1})->label},
                                    Attack{enemy.direction}, Wait{}};
        return commands[turn.number - 1];
    });
}
