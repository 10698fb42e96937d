#pragma once

#include "bots/eight_d/champion/knowledge.hpp"

namespace bots::champion {

/// The label of natural rock. The champion's walls have it too, so that they give nothing away.
constexpr std::string_view rock_label = "0";

/// What a squad writes in its hub when it meets. Each member reads the label there, adds its own `Knowledge` and writes
/// it again, until the label holds the news of all.
struct Message {
    struct Member {
        int id = 0;
        std::int64_t health = 0;
        bool operator==(const Member&) const = default;
    };

    Cell hub; ///< Not written, but part of the signature, so that a copy of the label elsewhere is void.
    int squad = 0;
    Turn written = 0;
    Turn deadline = 0; ///< The meeting ends then, even if somebody is missing.
    int expected = 0;  ///< The number of members that it waits for.
    Turn last_visit = 0;
    std::vector<Member> members;
    std::set<Turn> kills;
    Sightings sightings;

    bool is_complete() const { return std::ssize(members) >= expected; }
    bool includes(int id) const { return std::ranges::count(members, id, &Member::id) > 0; }
    /// The turn in which the squad acts on it.
    Turn in_force_from() const { return is_complete() ? written + 1 : deadline; }
    bool operator==(const Message&) const = default;
};

std::string label_of(const Message& message, int team);
bool is_signed_by(std::string_view label, int team, const Cell& cell);
/// Nothing unless this team wrote it in this cell. An enemy can forge the signature, so the numbers are checked too.
std::optional<Message> read_message(std::string_view label, int team, const Cell& cell, const Rules& rules);

} // namespace bots::champion
