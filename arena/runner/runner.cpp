#include "arena/runner/runner.hpp"

#include "arena/process/signals.hpp"
#include "arena/runner/running_match.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

void on_behalf_of(const Entrant& entrant, const std::function<void()>& work) try {
    work();
} catch (const support::BadInput& error) {
    throw UnfitBot(entrant.name, error.what());
}

void on_behalf_of_referee(const std::function<void()>& work) try { work(); } catch (const support::BadInput& error) {
    throw support::BadInput("the referee is no longer the one that began: {}", error.what());
}

/// An agent in Python needs the Python that has the package, wherever that is installed.
std::vector<std::string> shown_in_sandbox(const Game& game, const Limits& limits) {
    std::vector<std::string> paths = limits.sandbox_reads;
    if (const auto& python = game.bots.python; python && limits.sandbox)
        paths.insert(paths.end(), python->installation.begin(), python->installation.end());
    return paths;
}

std::unique_ptr<ForkServers> fork_servers_for(const bots::PythonAdapter& adapter, const Runner::Options& options) {
    using enum FileObserver::Interest;
    Launch server{.command = adapter.command, .environment = adapter.environment};
    server.command.emplace_back("serve");
    const bool in_league = !options.root.empty(); // Its working copies are told of looks too.
    return std::make_unique<ForkServers>(server, !options.traces_files ? nothing : in_league ? opens_and_looks : opens);
}

} // namespace

worlds::Setup MatchRequest::named_setup() const {
    worlds::Setup named = setup;
    named.names.resize(entrants.size());
    std::ranges::transform(entrants, named.names.begin(), &Entrant::name);
    return named;
}

std::function<void()> MatchRequest::stop_check() const {
    return [token = stop] {
        throw_if_interrupted();
        if (token.stop_requested()) throw Interrupted();
    };
}

Runner::Runner(const Game& game, Options options)
    : game_(&game), options_(std::move(options)),
      containment_({limits().memory_mb.value_or(0), limits().sandbox, shown_in_sandbox(game, limits()),
                    limits().clock == Clock::cpu || limits().cores}),
      cores_(limits().cores ? usable_core_numbers() : std::vector<int>()) {
    options_.limits.caps_kept_by = containment_.caps_kept_by();
    catch_signals();
    if (options_.traces_files) written_ = std::make_shared<WrittenPaths>();
    if (game.bots.python) fork_servers_ = fork_servers_for(*game.bots.python, options_);
    // The rules in a replay name no referee, and need none.
    if (game.rules.game_file && !game.rules.game_file->referee.empty())
        referee_.emplace(game.rules, bot_context(), root(), options_.jvm);
}

Conditions Runner::conditions(worlds::Setup setup) const {
    Result result{conditions_of(game_->rules, Match(game_->rules, std::move(setup)).setup())};
    complete(result, {});
    return result.conditions;
}

CorePool::Lease Runner::lease_cores(const MatchRequest& request) const {
    return {cores_, static_cast<int>(request.entrants.size()), limits().cores.value_or(0), request.stop_check()};
}

std::vector<Launch> Runner::launches(const MatchRequest& request, const CorePool::Lease& cores) const {
    std::vector<Launch> launches;
    for (const Entrant& entrant : request.entrants) {
        on_behalf_of(entrant, [&] { launches.push_back(entrant.launch.for_one_match()); });
        launches.back().cores = cores.cores_of(launches.size() - 1);
    }
    containment_.keep_apart(launches, request.lane);
    return launches;
}

void Runner::complete(Result& result, const std::vector<Entrant>& entrants) const {
    result.conditions.limits = limits();
    if (referee_) result.conditions.game_file = referee_->game_file();
    if (const auto& file = game_->rules.game_file) result.referee_has_seed = file->passes_seed();
    if (const auto* contest = worlds::referee::contest_of(game_->rules))
        result.solved = {contest->name_of(result.seed), contest->minimises, game_->rules.game_file->negative_scores,
                         referee_ ? referee_->cases()->hash_of(result.seed) : 0};
    result.ended_at = support::utc_time_now();
    for (std::size_t player = 0; player < entrants.size(); ++player) {
        result.players[player].command = entrants[player].command;
        for (const auto& [name, value] : entrants[player].params)
            result.players[player].params.emplace_back(name, support::parse_number<double>(value).value_or(0));
    }
    if (!entrants.empty()) require_sound(entrants);
}

void Runner::require_sound(const std::vector<Entrant>& entrants) const {
    if (referee_) on_behalf_of_referee([&] { referee_->bundle().files->require_sound(); });
    for (const Entrant& entrant : entrants)
        if (entrant.bundle && entrant.bundle->files)
            on_behalf_of(entrant, [&] { entrant.bundle->files->require_sound(); });
}

void Runner::settle_files(Result& result, const std::vector<Entrant>& entrants) const {
    if (referee_) on_behalf_of_referee([&] { result.referee_files = referee_->bundle().files->settle().hashes; });
    for (std::size_t seat = 0; seat < entrants.size(); ++seat)
        on_behalf_of(entrants[seat], [&] {
            const FilesRead::State state = entrants[seat].bundle->files->settle();
            result.players[seat].fingerprint = state.fingerprint;
            result.players[seat].files = state.hashes;
        });
}

Result Runner::play(MatchRequest request) const {
    if (JavaHost* const host = referee_ ? referee_->java_host() : nullptr) {
        MatchRequest hosted = request;
        hosted.may_keep_jvm = true;
        try {
            return RunningMatch(*this, std::move(hosted)).play();
        } catch (const NeedsNewJvm& reason) {
            host->give_up(reason.what());
        } catch (const HostedRefereeFailure&) {
            Result result = RunningMatch(*this, std::move(request)).play();
            host->give_up("has failed in one that was kept");
            return result;
        }
    }
    return RunningMatch(*this, std::move(request)).play();
}

} // namespace arena
