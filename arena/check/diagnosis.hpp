// `arena check`. Call `diagnose` for a bot, and print the `Diagnosis` with `report.hpp`. Each game lists its scenes and
// the messages that bots trip over (games/check_script.hpp). `scene_run` plays a scene and records what happened,
// `diagnosis` decides which scenes to play and what to blame, and `finding` puts each fault into words.

#pragma once

#include "arena/check/finding.hpp"

namespace arena {
class Runner;
struct Bundle;
struct BotContext;
} // namespace arena

namespace arena::check {

/// All that was learnt about one bot.
struct Diagnosis {
    std::vector<Finding> findings;
    int scenes_played = 0; ///< Fewer than there are, if a fault would have hidden all others.
    std::int64_t answers = 0;
    Duration slowest{}; ///< Of the turns after the first.
    std::vector<std::string> refusals;
    std::vector<std::string> files; ///< Those of its folder, and those that it has read.

    bool passed() const;
};

/// Prepares a BOT argument, and plays the scenes. If it cannot be prepared, the reason is the only finding. Throws
/// BadInput if the game refuses the `given` settings or map, and Interrupted once a signal has asked the arena to stop.
Diagnosis diagnose(Runner& runner, const worlds::Setup& given, const std::string& argument);
/// Once it has played.
void add_files(Diagnosis& diagnosis, const Bundle& bundle, const BotContext& context);

} // namespace arena::check
