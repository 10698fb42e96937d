#pragma once

#include "worlds/rules.hpp"

#include <array>

namespace worlds::referee {

constexpr std::size_t max_settings = 256;

enum class Protocol : std::uint8_t { arena, brutaltester_old, scores, json };
constexpr std::array<std::string_view, 4> protocol_names{"arena", "brutaltester-old", "scores", "json"};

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

    /// Then the referee is an engine, which runs the match by itself and keeps its time.
    bool referee_starts_bots() const { return protocol == Protocol::scores || protocol == Protocol::json; }
    bool passes_seed() const {
        return referee_starts_bots() ? referee.find("{seed}") != std::string::npos
                                     : protocol == Protocol::arena || seeded;
    }
};

/// Completes the declared rules of a game file with the world that follows its referee.
Rules with_referee(Rules declared, GameFile file);

} // namespace worlds::referee
