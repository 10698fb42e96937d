// An 8D bot. eight_d.hpp describes a turn, the commands and the helpers.

#include "eight_d.hpp"

/// Called once a turn. Each bot of the team is a process of its own.
Command decide(const Turn& turn) {
    const std::vector<Cell> open = turn.around(Kind::air, Kind::filled);
    return enter(pick(open));
}

int main() { play(decide); }
