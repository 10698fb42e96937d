#include "halite.hpp"

int main() {
    play("probe", [](Turn& turn) -> std::vector<Command> {
        const Ship old = turn.me.ships.at(0);
        const Position goal = turn.players[0].shipyard;
        std::printf("%d %d %d %d %d %d\n", turn.number, turn.last, turn.me.bank, turn.me.dropoffs.at(0).x,
                    turn.at(old.position), turn.distance(old.position, goal));
        mark(goal);
        return {turn.steer(old, goal), Construct{turn.me.ships.at(1).id}, Spawn{}};
    });
}
