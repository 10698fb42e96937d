#pragma once

#include "worlds/rules.hpp"

/// What a game tells `arena check` about itself.
namespace arena::check {

/// A moment at which a scene decides what the world is told.
struct Cue {
    worlds::SeatId seat = 0; ///< The bot is seat 0. The others are stand-ins, with no process.
    worlds::Turn turn = 0;   ///< From 1.
    std::string_view answer; ///< The bot's own, or empty for a stand-in.
};

/// A short match in the real world of the game.
struct Scene {
    std::string_view name;
    int players = 1;
    worlds::Turn turns = 1;
    std::vector<std::pair<std::string_view, std::string_view>> settings;
    std::string map; ///< Empty: none.
    /// The line to play for a request. Without this, the bot plays as it likes and the stand-ins write empty lines.
    std::string (*direct)(const Cue& cue) = nullptr;
    /// The name of a trap that the scene makes up, though only the bot could say what it should hold. The scene is
    /// left out if the bot has met that trap, and what it finds is only a warning.
    std::string_view invents;
};

/// A message that bots trip over.
struct Trap {
    std::string_view name; ///< Fits "it crashes on ...".
    std::string_view cure;
    bool (*is_in)(std::string_view line) = nullptr;
    /// In place of `is_in`, for what no single line shows.
    bool (*is_in_whole)(std::string_view sent) = nullptr;
};

/// A piece of an answer that is no command.
struct Misprint {
    std::string_view text;
    std::string_view reason;
};

struct Script {
    /// The first is ordinary play, and is played twice. Each later one adds as few traps at a time as it can.
    std::vector<Scene> scenes;
    /// Of those that a bot has not yet survived, the first is blamed.
    std::vector<Trap> traps;
    /// For the answers of a turn. A legal command that the world refuses is no misprint.
    std::optional<Misprint> (*misprint_in)(std::string_view answer) = nullptr;
    std::string_view when_to_answer; ///< A sentence.
    std::string_view example_answer;
    /// Starts a line of standard error that tells of a failure which the bot's runtime has covered up.
    std::string_view alarm;
    bool must_leave = true; ///< Whether a bot should exit cleanly at the end of its input.
};

} // namespace arena::check
