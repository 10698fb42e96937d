#pragma once

#include "worlds/referee/contest.hpp"
#include "worlds/rules.hpp"

#include <array>

namespace worlds::referee {

constexpr std::size_t max_settings = 256;

enum class Protocol : std::uint8_t { arena, brutaltester_old, scores, json, solver };
constexpr std::array<std::string_view, 5> protocol_names{"arena", "brutaltester-old", "scores", "json", "solver"};

/// What a NAME.game.toml says, apart from what every game declares in its Rules.
struct GameFile {
    std::string path;
    std::string text;
    std::string referee; ///< Written like a BOT argument.
    Protocol protocol = Protocol::arena;
    std::optional<Turn> turn_limit;
    bool seeded = false;
    bool negative_scores = false;
    std::chrono::duration<double> referee_timeout{10};
    std::chrono::duration<double> match_timeout{600};
    std::optional<Contest> contest; ///< With `solver`, unless the rules are a replay's.

    /// Then the match runs to its end outside the one loop, which only goes through its transcript.
    bool runs_outside_loop() const { return protocol != Protocol::arena && protocol != Protocol::brutaltester_old; }
    /// Then the referee runs the match by itself, and keeps its time.
    bool is_engine() const { return protocol == Protocol::scores || protocol == Protocol::json; }
    bool tester_starts_solver() const { return contest && referee.find("{bot1}") != std::string::npos; }
    bool passes_seed() const {
        return is_engine() ? referee.find("{seed}") != std::string::npos
                           : protocol != Protocol::brutaltester_old || seeded;
    }
};

/// Completes the declared rules of a game file with the world that follows its referee.
Rules with_referee(Rules declared, GameFile file);

/// Null for any other game.
inline const Contest* contest_of(const Rules& rules) {
    return rules.game_file && rules.game_file->contest ? &*rules.game_file->contest : nullptr;
}

} // namespace worlds::referee
