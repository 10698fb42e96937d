#include "arena/batch/fixture_player.hpp"

#include <filesystem>

namespace arena {
namespace {

bool is_kept(Keep keep, const ScheduledMatch& fixture, const Result& result) {
    bool faulty = false;
    bool first_bot_leads = false;
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        faulty |= result.players[seat].tally.status != Status::ok;
        first_bot_leads |= fixture.bots[seat] == 0 && result.players[seat].standing.rank == 1;
    }
    const bool lost = !first_bot_leads && std::ranges::count(fixture.bots, 0) > 0;
    return keep == Keep::all || (keep == Keep::faults ? faulty : lost);
}

std::string path_in(const std::string& folder, const ScheduledMatch& fixture, std::string_view extension = {}) {
    if (folder.empty()) return {};
    return std::filesystem::path(folder) / fmt::format("game-{:06}-seed-{}{}", fixture.index, fixture.seed, extension);
}

} // namespace

FixturePlayer::FixturePlayer(const Runner& runner, const BatchIdentity& identity, std::int64_t games, Files files)
    : runner_(&runner), identity_(&identity), batch_(identity.to_json()), files_(std::move(files)) {
    batch_["games"] = games;
}

json::object FixturePlayer::operator()(const ScheduledMatch& fixture, const std::stop_token& stop) const {
    worlds::Setup setup = identity_->setup;
    setup.seed = fixture.seed;
    std::vector<Entrant> entrants;
    for (const int bot : fixture.bots) {
        setup.names[entrants.size()] = identity_->entrants[bot].name;
        entrants.push_back(identity_->entrants[bot]);
    }
    const std::string logs = path_in(files_.log_folder, fixture);
    const std::string replay = path_in(files_.replay_folder, fixture, ".replay");
    const Result result = runner_->play({std::move(setup), std::move(entrants), logs, replay, stop});

    json::object line = to_json(result);
    line["index"] = fixture.index;
    line["batch"] = batch_;
    for (std::size_t seat = 0; seat < fixture.bots.size(); ++seat)
        line["players"].get_array()[seat].get_object()["fingerprint"] = identity_->fingerprints[fixture.bots[seat]];
    for (const auto& [key, path] : {std::pair("logs", logs), std::pair("replay", replay)}) {
        if (path.empty()) continue;
        if (is_kept(files_.keep, fixture, result))
            line[key] = path;
        else
            std::filesystem::remove_all(path);
    }
    return line;
}

} // namespace arena
