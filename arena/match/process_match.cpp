#include "arena/match/process_match.hpp"

#include "arena/match/event_log.hpp"
#include "arena/process/signals.hpp"

#include <filesystem>

namespace arena {
namespace {

std::unique_ptr<Spectator> open_event_log(const std::string& folder) {
    if (folder.empty()) return nullptr;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw std::system_error(error, "cannot make the folder " + folder);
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

} // namespace

ProcessMatch::ProcessMatch(Match match, std::vector<Entrant> entrants, const Limits& limits,
                           const std::string& log_folder, const std::string& replay_path)
    : match_(std::move(match)), entrants_(std::move(entrants)), limits_(limits), event_log_(open_event_log(log_folder)),
      recorder_(open_recorder(replay_path, match_, entrants_, limits)),
      seats_(match_, launches_of(entrants_), limits, log_folder) {}

Result ProcessMatch::play(std::vector<Spectator*> spectators) {
    if (event_log_) spectators.insert(spectators.begin(), event_log_.get());
    if (recorder_) spectators.insert(spectators.begin(), recorder_.get());
    arena::play(match_, seats_, spectators);

    Result result = result_of(match_);
    result.limits = limits_;
    for (std::size_t player = 0; player < entrants_.size(); ++player)
        result.players[player].command = entrants_[player].command;
    for (SeatId seat = 0; seat < std::ssize(match_.seating()); ++seat)
        result.players[match_.seating()[seat]].cpu_time += seats_.cpu_time(seat);
    throw_if_interrupted(); // A broken match is not scored.
    if (recorder_) recorder_->finish(result);
    return result;
}

} // namespace arena
