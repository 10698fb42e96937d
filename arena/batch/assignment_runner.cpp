#include "arena/batch/assignment_runner.hpp"

#include "arena/runner/log_folder.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"

#include <algorithm>

namespace arena {
namespace {

std::string new_path_in(const std::string& folder, const Assignment& assignment, std::filesystem::file_type type,
                        std::string_view extension = {}) {
    if (folder.empty()) return {};
    const std::string name = fmt::format("game-{:06}-seed-{}", assignment.index, assignment.seed);
    return support::make_new(type, std::filesystem::path(folder) / name, extension);
}

} // namespace

Result AssignmentRunner::play(Assignment assignment, Lane lane, const std::stop_token& stop) const {
    using enum std::filesystem::file_type;
    const std::filesystem::path& root = runner_->root();
    worlds::Setup setup = with_players(setup_, assignment.entrants.size());
    // A batch with no seed of its own plays seeds that were listed, and a league has fitted its own.
    if (assignment.batch.seed) assignment.seed = drawn_seed_for(runner_->game().rules, assignment.seed);
    setup.seed = assignment.seed;
    const std::string logs = new_path_in(files_.log_folder, assignment, directory);
    const std::string replay = new_path_in(files_.replay_folder, assignment, regular, ".replay");
    Result result;
    try {
        result = runner_->play({.setup = setup,
                                .entrants = assignment.entrants,
                                .log_folder = logs,
                                .replay_path = replay,
                                .stop = stop,
                                .lane = lane});
    } catch (const RefereeFailure& failure) {
        result = {.conditions = runner_->conditions(setup),
                  .seed = assignment.seed,
                  .end = "void",
                  .void_cause = failure.what()};
        for (const Entrant& entrant : assignment.entrants) result.players.push_back({entrant.name});
        runner_->complete(result, assignment.entrants);
    }
    runner_->settle_files(result, assignment.entrants);
    if (vet_) vet_(result, assignment.entrants);

    result.index = assignment.index;
    result.batch = assignment.batch;
    if (result.void_cause || is_kept(result)) {
        result.logs = logs;
        result.replay =
            root.empty() || replay.empty() ? replay : std::filesystem::path(replay).lexically_relative(root).string();
    } else {
        if (!logs.empty()) remove_logs(logs);
        if (!replay.empty()) std::filesystem::remove(replay);
    }
    return result;
}

bool AssignmentRunner::is_kept(const Result& result) const {
    const std::vector<int> places = places_in(result);
    bool faulty = false;
    bool played = false;
    bool led = false;
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        faulty |= result.players[seat].status != Status::ok;
        played |= result.players[seat].name == files_.loser;
        led |= result.players[seat].name == files_.loser && places[seat] == 1;
    }
    return files_.keep == Keep::all || (files_.keep == Keep::faults ? faulty : played && !led);
}

} // namespace arena
