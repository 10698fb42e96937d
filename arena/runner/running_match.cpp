#include "arena/runner/running_match.hpp"

#include "arena/process/signals.hpp"
#include "arena/referee/engine_run.hpp"
#include "arena/referee/solver_match.hpp"
#include "arena/runner/event_log.hpp"
#include "arena/runner/log_folder.hpp"
#include "protocol/referee.hpp"
#include "support/output.hpp"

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

bool has_engine(const Match& match) { return match.rules().game_file && match.rules().game_file->runs_outside_loop(); }

std::vector<Launch> forked_where_possible(std::vector<Launch> launches, const Runner& runner) {
    for (Launch& launch : launches) launch.fork_servers = runner.fork_servers();
    return launches;
}

} // namespace

RunningMatch::RunningMatch(const Runner& runner, MatchRequest request)
    : runner_(&runner), match_(runner.game().rules, request.named_setup()), cores_(runner.lease_cores(request)),
      recorder_(open_recorder(request.replay_path, match_, request.entrants, runner)),
      log_lock_(claim_log_folder(request.log_folder)), event_log_(open_event_log(request.log_folder)),
      launches_(forked_where_possible(runner.launches(request, cores_), runner)),
      seats_(match_, has_engine(match_) ? std::vector<Launch>(launches_.size()) : launches_, runner.limits(),
             request.stop_check(), request.log_folder),
      entrants_(std::move(request.entrants)), recorded_(recorder_ || request.recorded_by_caller) {
    if (recorder_ && runner.records_stderr()) seats_.keep_stderr();
    if (runner.referee() == nullptr) return;
    RefereeProcess::Options options =
        runner.referee()->options(runner.limits(), request.stop_check(), request.log_folder);
    if (request.may_keep_jvm) options.java = runner.referee()->java_host();
    if (!has_engine(match_)) {
        options.launch.fork_servers = runner.fork_servers();
        options.records = recorded_ && runner.records_stderr();
        referee_ = Referee::start(match_, seats_, options);
        return;
    }
    const CaseFiles* const cases = runner.referee()->cases();
    engine_ = std::make_unique<EngineMatch>(
        cases != nullptr ? play_case(match_, *cases, launches_[0], runner.limits(), std::move(options))
                         : run_engine(match_, launches_, runner.limits(), std::move(options), recorded_));
    if (engine_->seed_complaint().empty()) return;
    if (request.needs_true_seed) throw RefereeFailure(engine_->seed_complaint());
    support::complain("warning: " + engine_->seed_complaint());
}

Result RunningMatch::play(std::vector<Spectator*> spectators) {
    if (referee_ && (recorder_ || !spectators.empty())) referee_->ask_for_pictures();
    if (event_log_) spectators.insert(spectators.begin(), event_log_.get());
    if (recorder_) spectators.insert(spectators.begin(), recorder_.get());
    try {
        arena::play(match_, engine_ ? *engine_ : referee_ ? static_cast<Answerer&>(*referee_) : seats_, spectators);
    } catch (const protocol::referee::BadMessage& error) {
        if (!referee_) throw RefereeFailure(error.what());
        referee_->fail(fmt::format("broke the protocol: {}", error.what()));
    }

    Result result = result_of(match_);
    runner_->complete(result, entrants_);
    if (engine_) engine_->complete(result);
    add_figures_of_bots(result);
    throw_if_interrupted(); // A broken match is not scored.
    if (recorded_ && referee_) engine_record_ = referee_->record();
    if (recorded_ && engine_) engine_record_ = engine_->record();
    if (recorder_) recorder_->finish(result, engine_record_);
    return result;
}

void RunningMatch::add_figures_of_bots(Result& result) const {
    std::vector<Duration> cpu_times(entrants_.size());
    const std::vector<std::string>& counted = match_.rules().counted_metrics;
    NamedValues of_match;
    std::vector<NamedValues> of_players(entrants_.size());
    for (SeatId seat = 0; seat < std::ssize(match_.seating()); ++seat) {
        const PlayerId player = match_.seating()[seat];
        cpu_times[player] += engine_ ? engine_->cpu_time(seat) : seats_.cpu_time(seat);
        result.players[player].cpu_ms = std::chrono::round<std::chrono::milliseconds>(cpu_times[player]).count();
        const MetricLines& lines = engine_ ? engine_->metrics(seat) : seats_.metrics(seat);
        lines.list_counters(result.counters, result.players[player].counters, counted);
        lines.merge_into(of_match, of_players[player]);
    }
    add_to_counted(result.metrics, {}, of_match);
    for (std::size_t player = 0; player < of_players.size(); ++player)
        add_to_counted(result.players[player].metrics, counted, of_players[player]);
}

} // namespace arena
