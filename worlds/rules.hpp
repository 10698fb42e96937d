#pragma once

#include "protocol/limits.hpp"
#include "worlds/seed.hpp"
#include "worlds/settings.hpp"
#include "worlds/world.hpp"

#include <chrono>
#include <functional>
#include <optional>

namespace worlds {

namespace referee {
struct GameFile;
}

constexpr Turn max_turn_limit = 1'000'000'000;

struct MapFile {
    std::string path;
    std::string text;
};

/// Everything that decides a match, apart from the answers.
struct Setup {
    Seed seed = 0;
    std::vector<std::string> names; ///< One per player.
    Settings settings;
    std::optional<Turn> turn_limit;
    std::optional<MapFile> map;
    bool turn_limit_given = false; ///< Once the setup is completed: whether the limit is the user's.
    /// They have one seat each, however many the game gives other players.
    std::vector<PlayerId> single_seat_players;
    std::optional<int>
        rules_version; ///< The newest, unless an older one is asked for. Set once the setup is completed.
};

/// What a game declares about itself.
struct Rules {
    std::string name;
    std::string title;
    std::string summary;
    /// The newest. It goes up whenever the same setup and answers would give another match. `create` plays every
    /// version from 1 to this one, since replays and results name theirs.
    int version = 1;
    int min_players = 1;
    int max_players = protocol::max_players;
    std::chrono::milliseconds timeout{1000};
    std::chrono::milliseconds startup_timeout{10000};
    std::chrono::milliseconds exit_timeout{200};
    int startup_turns = 1; ///< How many have that timeout, besides the opening.
    std::vector<SettingSpec> settings;
    bool tells_settings = false; ///< Whether bots find the settings and the turn limit in their environment.
    /// Completes `setup` with the turn limit and the settings that are in force. Throws BadInput.
    std::function<std::unique_ptr<World>(Setup& setup)> create;
    /// The names of the players' metrics that its world counts. One that a result lacks was 0.
    std::vector<std::string> counted_metrics;
    bool map_leaves_no_chance = false;                  ///< Whether the seed changes nothing in a match on a given map.
    std::shared_ptr<const referee::GameFile> game_file; ///< Null for a built-in game.
    /// If it is not empty, only these numbers of players are allowed. It rises from the least to the most.
    std::vector<int> player_counts;
    /// If it is not empty, this setting holds the seconds in each seat's time bank.
    std::string time_bank_setting;

    bool takes(int players) const;
    /// "2", "1 to 8", "2 or 4"
    std::string players_text() const;
};

/// The rules of the game that a stored file names. Throws BadInput if there is no such game.
using FindRules = std::function<const Rules&(std::string_view name)>;

} // namespace worlds
