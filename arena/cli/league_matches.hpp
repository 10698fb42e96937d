#pragma once

#include "arena/cli/command_line.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/games/kaggle/game.hpp"
#include "arena/league/format_1.hpp"
#include "arena/league/league_folder.hpp"
#include "support/bad_input.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {

/// What the matches of a league are played with.
struct LeagueMatches {
    explicit LeagueMatches(const LeagueFolder& league, const std::string& jvm = "new")
        : options(options_of(league, jvm)), game(find_game(league.game_argument(league.settings().game))),
          setup(setup_from(game.rules, options)), runner(game, runner_options(league)) {
        if (setup.map) setup.map->path = std::filesystem::path(setup.map->path).lexically_proximate(league.path());
        setup = sized_setup(game.rules, setup, league.settings().players);
    }

    static MatchOptions options_of(const LeagueFolder& league, const std::string& jvm = "new") {
        MatchOptions stored = stored_match_flags(league.settings().flags, league / league_file);
        for (std::optional<std::string>* path : {&stored.config, &stored.map, &stored.scala_library})
            if (*path) *path = league / **path;
        for (std::string& path : stored.sandbox_reads) path = league / path;
        stored.jvm = jvm;
        return stored;
    }

    Runner::Options runner_options(const LeagueFolder& league) const {
        list_game_of_format_1(league);
        if (game.bots.python) kaggle::hold_to_package(game, league / game_list_file, !stamp_of(league / league_file));
        if (game.rules.game_file && !stamp_of(league / game_list_file) && league.settings().format > 1)
            throw support::BadInput("{} is gone, so the game cannot be checked", (league / game_list_file).string());
        Runner::Options all = rating_options_from(game.rules, options);
        all.root = league.path();
        return all;
    }

    MatchOptions options;
    const Game& game;
    worlds::Setup setup;
    Runner runner;
};

} // namespace arena
