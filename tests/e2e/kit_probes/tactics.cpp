#include "tactics.hpp"

int main() {
    double naps = param("naps", 0);
    play([&](const Turn& turn) -> Command {
        if (const auto& here = turn.position) {
            std::printf("at %d", turn.number);
            for (const int coordinate : *here) std::printf(" %d", coordinate);
            std::printf(" %d %d\n", safe(*here, turn.number - 1), distance(*here, shelter(*here, turn.number + 9)));
        }
        for (const Cell& cell : turn.around(Kind::filled))
            if (const auto note = posted(turn, cell))
                std::printf("note %d %d %s\n", note->id, note->number, note->text.c_str());
        const std::vector<Cell> air = turn.around(Kind::air);
        if (turn.number % 7 == 0) return Move{{2, 1}};
        if (turn.number % 11 == 0 && !air.empty()) return post(turn, air[0].direction, "go on");
        const Command command = route(turn, neighbour(centre(), directions()[(turn.id + turn.number / 15) % 4]));
        if (turn.id == 0 && turn.number > 1 && std::holds_alternative<Move>(command) && naps-- > 0) usleep(600'000);
        return command;
    });
}
