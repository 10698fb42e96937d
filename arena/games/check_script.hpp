#pragma once

#include "worlds/rules.hpp"

/// What a game tells `arena check` about itself.
namespace arena::check {

/// A moment at which a scene decides what the world is told.
struct Request {
    worlds::SeatId seat = 0; ///< The bot is seat 0. The others have no process.
    worlds::Turn turn = 0;   ///< From 1.
    std::string_view answer; ///< The bot's own, or empty for another seat.
};

/// A short match in the real world of the game.
struct Scene {
    std::string_view name;
    int players = 1;
    worlds::Turn turns = 1;
    std::vector<std::pair<std::string_view, std::string_view>> settings;
    std::string map; ///< Empty: none.
    /// Without this, the bot plays as it likes and the other seats write empty lines.
    std::string (*line_to_play)(const Request& request) = nullptr;
    /// The name of a trigger that the scene makes up, though only the bot could say what it should hold. The scene is
    /// left out if the bot has met that trigger, and what it finds is only a warning.
    std::string_view invents;
    /// No match with the default settings sends what this scene does, so what it finds is only a warning.
    bool needs_settings = false;
};

/// A message that bots trip over.
struct Trigger {
    std::string_view name; ///< Fits "it crashes on ...".
    std::string_view cure;
    bool (*is_in)(std::string_view line) = nullptr;
    /// In place of `is_in`, for what no single line shows.
    bool (*is_in_whole)(std::string_view sent) = nullptr;
};

/// A piece of an answer that is no command.
struct BadCommand {
    std::string_view text;
    std::string_view reason;
};

struct Script {
    /// The first is ordinary play, and is played twice. Each later one adds as few triggers at a time as it can.
    std::vector<Scene> scenes;
    /// Of those that a bot has not yet survived, the first is blamed.
    std::vector<Trigger> triggers;
    /// For the answers of a turn. A legal command that the world refuses is no bad command.
    std::optional<BadCommand> (*bad_command_in)(std::string_view answer) = nullptr;
    std::string_view when_to_answer; ///< A sentence.
    std::string_view example_answer;
    /// Starts a line of standard error that tells of a failure which the bot's runtime has covered up.
    std::string_view exception_prefix;
    bool must_exit = true; ///< Whether a bot should exit cleanly at the end of its input.
};

} // namespace arena::check
