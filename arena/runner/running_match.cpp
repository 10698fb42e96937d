#include "arena/runner/running_match.hpp"

#include "arena/process/signals.hpp"
#include "arena/runner/event_log.hpp"
#include "arena/runner/log_folder.hpp"
#include "protocol/referee.hpp"

namespace arena {
namespace {

std::unique_ptr<Spectator> open_event_log(const std::string& folder) {
    if (folder.empty()) return nullptr;
    return std::make_unique<EventLog>(folder + "/events.log");
}

std::unique_ptr<Recorder> open_recorder(const std::string& path, const Match& match,
                                        const std::vector<Entrant>& entrants, const Runner& runner) {
    if (path.empty()) return nullptr;
    std::vector<std::string> commands(entrants.size());
    std::ranges::transform(entrants, commands.begin(), &Entrant::command);
    return std::make_unique<Recorder>(path, match, commands, runner.limits(),
                                      runner.records_stderr() ? replay_format::Stderr::kept
                                                              : replay_format::Stderr::left_out);
}

} // namespace

RunningMatch::RunningMatch(const Runner& runner, MatchRequest request)
    : runner_(&runner), match_(runner.game().rules, request.named_setup()), cores_(runner.lease_cores(request)),
      recorder_(open_recorder(request.replay_path, match_, request.entrants, runner)),
      log_lock_(claim_log_folder(request.log_folder)), event_log_(open_event_log(request.log_folder)),
      seats_(match_, request.launches(cores_), runner.limits(), request.stop_check(), request.log_folder),
      entrants_(std::move(request.entrants)) {
    if (recorder_ && runner.records_stderr()) seats_.keep_stderr();
    if (const PreparedReferee* referee = runner.referee())
        referee_ =
            Referee::start(match_, seats_, referee->options(runner.limits(), request.stop_check(), request.log_folder));
}

Result RunningMatch::play(std::vector<Spectator*> spectators) {
    if (event_log_) spectators.insert(spectators.begin(), event_log_.get());
    if (recorder_) spectators.insert(spectators.begin(), recorder_.get());
    try {
        arena::play(match_, referee_ ? static_cast<Answerer&>(*referee_) : seats_, spectators);
    } catch (const protocol::referee::BadMessage& error) {
        referee_->fail(fmt::format("broke the protocol: {}", error.what()));
    }

    Result result = result_of(match_);
    runner_->complete(result, entrants_);
    std::vector<Duration> cpu_times(entrants_.size());
    // A referee names its figures as it goes, so they share the bots' list. A built-in game's stay apart.
    const std::vector<std::string>& counted = match_.rules().counted_metrics;
    std::vector<NamedValues> reported(entrants_.size());
    for (SeatId seat = 0; seat < std::ssize(match_.seating()); ++seat) {
        const PlayerId player = match_.seating()[seat];
        cpu_times[player] += seats_.cpu_time(seat);
        result.players[player].cpu_ms = std::chrono::round<std::chrono::milliseconds>(cpu_times[player]).count();
        seats_.metrics(seat).list_counters(result.counters, result.players[player].counters, counted);
        seats_.metrics(seat).merge_into(result.metrics,
                                        counted.empty() ? result.players[player].metrics : reported[player]);
    }
    for (std::size_t player = 0; player < reported.size(); ++player)
        add_to_counted(result.players[player].metrics, counted, reported[player]);
    throw_if_interrupted(); // A broken match is not scored.
    if (recorder_) recorder_->finish(result);
    return result;
}

} // namespace arena
