#pragma once

#include "arena/cli/options.hpp"

/// One function, and one file, for each command.
namespace arena {

ExitStatus run_play(const PlayOptions& options);
ExitStatus run_batch(const BatchOptions& options);
ExitStatus run_tune(const TuneOptions& options);
ExitStatus run_report(const ReportOptions& options);
ExitStatus run_league_new(const LeagueNewOptions& options);
ExitStatus run_league_add(const LeagueAddOptions& options);
ExitStatus run_league_retire(const LeagueRetireOptions& options);
ExitStatus run_league_run(const LeagueRunOptions& options);
ExitStatus run_league_show(const LeagueShowOptions& options);
ExitStatus run_league_publish(const LeaguePublishOptions& options);
ExitStatus run_league_invite(const LeagueInviteOptions& options);
ExitStatus run_league_serve_site(const LeagueHelperOptions& options);
ExitStatus run_league_take_upload(const LeagueHelperOptions& options);
ExitStatus run_replay(const ReplayOptions& options);
ExitStatus run_check(const MatchOptions& options);
ExitStatus run_new(const NewOptions& options);
ExitStatus run_games(const GamesOptions& options);
ExitStatus run_bot(const BotOptions& options);

} // namespace arena
