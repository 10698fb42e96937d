// An 8D bot. eight_d.hpp describes a turn and the commands, and tactics.hpp has helpers for routes, the zone and
// labels.

#include "eight_d.hpp"
#include "tactics.hpp"

/// Called once a turn. Each bot of the team is a process of its own.
Command decide(const Turn& turn) {
    const std::vector<Cell> open = turn.around(Kind::air, Kind::filled);
    return enter(pick(open));
}

int main() { play(decide); }
