#pragma once

#include "arena/match/limits.hpp"
#include "arena/match/match.hpp"

namespace boost::json {
class object; // NOLINT(readability-identifier-naming): Boost's name.
}

namespace arena {

/// How a match came out.
struct Result {
    struct Player {
        std::string name;
        std::string command;
        worlds::Standing standing;
        Tally tally;
        Duration cpu_time{};
    };

    const worlds::Rules* rules = nullptr;
    worlds::Setup setup;
    Limits limits;
    Turn turns = 0;
    std::string end;
    std::uint64_t digest = 0;
    std::vector<Player> players;
};

/// The version of the result object. Keys may be added without raising it.
constexpr int result_format = 1;

/// The `end` of a result whose recording stops before the match does.
constexpr std::string_view cut_off_end = "cut_off";

/// All that the match itself knows: not the limits, the commands or the processor times.
Result result_of(const Match& match);

boost::json::object to_json(const worlds::Settings& settings);
boost::json::object to_json(const Limits& limits);
boost::json::object to_json(const Result& result);

} // namespace arena
