#pragma once

#include "bots/eight_d/champion/message.hpp"
#include "bots/eight_d/champion/squad.hpp"

namespace bots::champion {

/// What a squad does from one meeting to the next.
struct Orders {
    enum class Task : std::uint8_t {
        gather,        ///< Only to meet again.
        hold,          ///< To keep the hub as a trap.
        approach,      ///< To take the centre, with care in case that the enemy has it.
        scout_centre,  ///< To find the enemies that have it.
        scout_corners, ///< To find those that hide.
        raid,
    };
    /// A raider, and the way from the target to the cell from which it will hit.
    struct Entry {
        int id = 0;
        Direction side;
    };

    Task task = Task::gather;
    Turn given = 0;
    std::vector<int> members;
    Turn back_by = 0; ///< For scouts.

    Cell target;
    Turn strike = 0; ///< The turn in which all raiders step next to the target.
    std::vector<Entry> entries;

    Cell hub;          ///< Of the next meeting.
    Turn opens = 0;    ///< It begins no earlier.
    Turn deadline = 0; ///< It ends no later.
    int expected = 0;  ///< It ends as soon as so many have spoken.

    bool is_scouting() const { return task == Task::scout_centre || task == Task::scout_corners; }
};

/// How long a meeting of so many can take.
constexpr Turn meeting_turns(int members) { return 2 * Turn{members} + 3; }
/// Enough for so many steps, some of them through rock.
constexpr Turn travel_turns(int steps) { return 2 * Turn{steps} + 3; }

Orders first_orders(const Rules& rules, const Squad& squad);
/// When the meeting of `failed` has not come about. Members that give it up in different turns get the same hub.
Orders fallback_orders(const Rules& rules, const Squad& squad, const Orders& failed, Turn now);
/// Every member that reads the same message works out the same orders, so they need not be written.
Orders orders_from(const Rules& rules, const Squad& squad, const Message& message);

} // namespace bots::champion
