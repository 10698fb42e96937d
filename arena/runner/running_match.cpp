#include "arena/runner/running_match.hpp"

#include "arena/process/signals.hpp"
#include "arena/runner/event_log.hpp"
#include "arena/runner/log_folder.hpp"

#include <fmt/chrono.h>

namespace arena {
namespace {

std::unique_ptr<Spectator> open_event_log(const std::string& folder) {
    if (folder.empty()) return nullptr;
    return std::make_unique<EventLog>(folder + "/events.log");
}

std::unique_ptr<Recorder> open_recorder(const std::string& path, const Match& match,
                                        const std::vector<Entrant>& entrants, const Limits& limits) {
    if (path.empty()) return nullptr;
    std::vector<std::string> commands(entrants.size());
    std::ranges::transform(entrants, commands.begin(), &Entrant::command);
    return std::make_unique<Recorder>(path, match, commands, limits);
}

std::vector<Launch> launches_of(const std::vector<Entrant>& entrants) {
    std::vector<Launch> launches(entrants.size());
    std::ranges::transform(entrants, launches.begin(), &Entrant::launch);
    return launches;
}

worlds::Setup named_after(const std::vector<Entrant>& entrants, worlds::Setup setup) {
    setup.names.resize(entrants.size());
    std::ranges::transform(entrants, setup.names.begin(), &Entrant::name);
    return setup;
}

} // namespace

RunningMatch::RunningMatch(const Runner& runner, MatchRequest request)
    : stop_(request.stop), match_(runner.game().rules, named_after(request.entrants, std::move(request.setup))),
      entrants_(std::move(request.entrants)), limits_(runner.limits()),
      recorder_(open_recorder(request.replay_path, match_, entrants_, limits_)),
      log_lock_(request.log_folder.empty() ? support::Descriptor() : claim_log_folder(request.log_folder)),
      event_log_(open_event_log(request.log_folder)),
      seats_(match_, launches_of(entrants_), limits_, [this] { check_stop(); }, request.log_folder) {}

void RunningMatch::check_stop() const {
    throw_if_interrupted();
    if (stop_.stop_requested()) throw Interrupted();
}

Result RunningMatch::play(std::vector<Spectator*> spectators) {
    if (event_log_) spectators.insert(spectators.begin(), event_log_.get());
    if (recorder_) spectators.insert(spectators.begin(), recorder_.get());
    arena::play(match_, seats_, spectators);

    Result result = result_of(match_);
    result.conditions.limits = limits_;
    result.ended_at = fmt::format("{:%FT%T}Z", fmt::gmtime(std::time(nullptr)));
    std::vector<Duration> cpu_times(entrants_.size());
    for (SeatId seat = 0; seat < std::ssize(match_.seating()); ++seat)
        cpu_times[match_.seating()[seat]] += seats_.cpu_time(seat);
    for (std::size_t player = 0; player < entrants_.size(); ++player) {
        result.players[player].command = entrants_[player].command;
        result.players[player].cpu_ms = std::chrono::round<std::chrono::milliseconds>(cpu_times[player]).count();
    }
    throw_if_interrupted(); // A broken match is not scored.
    if (recorder_) recorder_->finish(result);
    return result;
}

} // namespace arena
