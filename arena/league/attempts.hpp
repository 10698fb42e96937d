// What became of each bot that was handed to a league, whether or not it joined. All of it throws BadInput.

#pragma once

#include "arena/league/league_folder.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace arena {

struct Attempt {
    enum class Outcome : std::uint8_t { joined, unchanged, left_out };

    std::string family;
    std::string file; ///< The last name in its path.
    std::string at;   ///< In UTC.
    Outcome outcome = Outcome::left_out;
    std::string version; ///< The name that it plays under, unless it was left out.
    std::string reason;  ///< Why it was left out, or the fault despite which it joined.
    std::string content; ///< If it was left out: a hash of all that decided that, where that is known.
    bool could_be_forced = false;
    bool was_tried = true; ///< Otherwise the reason is that of an earlier attempt.
};

std::string_view name_of(Attempt::Outcome outcome);

/// The latest few, newest first.
std::vector<Attempt> attempts_of(const LeagueFolder& league, const std::string& family);
/// All that have made one.
std::vector<std::string> families_with_attempts(const LeagueFolder& league);
/// Of two that are stored for one family at the same moment, one may be lost.
void store_attempt(const LeagueFolder& league, const Attempt& attempt);

} // namespace arena
