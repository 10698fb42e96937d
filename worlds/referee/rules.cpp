#include "worlds/referee/rules.hpp"

#include "worlds/referee/world.hpp"

namespace worlds::referee {

Rules with_referee(Rules declared, GameFile file) {
    declared.startup_turns = 0;
    declared.game_file = std::make_shared<const GameFile>(std::move(file));
    declared.create = [game = declared.game_file, version = declared.version](Setup& setup) {
        if (setup.map) throw support::BadInput("a game file takes no --map; give its referee a setting instead");
        if (setup.rules_version.value_or(version) != version)
            throw support::BadInput("{} is now version {}, and cannot play version {}", game->path, version,
                                    *setup.rules_version);
        if (setup.turn_limit && game->runs_outside_loop())
            throw support::BadInput(
                "--turns cannot reach a referee that plays the whole match; give it a setting instead");
        if (!setup.turn_limit) setup.turn_limit = game->turn_limit;
        Setup played = setup;
        if (game->runs_outside_loop()) played.turn_limit.reset();
        return std::make_unique<World>(played, game->protocol == Protocol::brutaltester_old);
    };
    return declared;
}

} // namespace worlds::referee
