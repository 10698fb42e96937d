#pragma once

#include "arena/cli/options.hpp"

/// One function, and one file, for each command.
namespace arena {

ExitStatus run_play(const PlayOptions& options);
ExitStatus run_batch(const BatchOptions& options);
ExitStatus run_report(const ReportOptions& options);
ExitStatus run_replay(const ReplayOptions& options);
ExitStatus run_check(const MatchOptions& options);
ExitStatus run_new(const NewOptions& options);
ExitStatus run_games(const GamesOptions& options);
ExitStatus run_bot(const BotOptions& options);

} // namespace arena
