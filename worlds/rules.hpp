#pragma once

#include "worlds/settings.hpp"
#include "worlds/world.hpp"

#include <chrono>
#include <optional>

namespace worlds {

constexpr Turn max_turn_limit = 1'000'000'000;

struct MapFile {
    std::string path;
    std::string text;
};

/// Everything that decides a match, apart from the answers.
struct Setup {
    std::uint32_t seed = 0;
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
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    /// The newest. It goes up whenever the same setup and answers would give another match. `create` plays every
    /// version from 1 to this one, since replays and results name theirs.
    int version = 1;
    int max_players = 64;
    std::chrono::milliseconds timeout{1000};
    std::chrono::milliseconds startup_timeout{10000};
    int startup_turns = 1; ///< How many have that timeout, besides the opening.
    std::vector<SettingSpec> settings;
    /// Completes `setup` with the turn limit and the settings that are in force. Throws BadInput.
    std::unique_ptr<World> (*create)(Setup& setup) = nullptr;
};

/// The rules of the game that a stored file names. Throws BadInput if there is no such game.
using FindRules = const Rules& (*)(std::string_view name);

} // namespace worlds
