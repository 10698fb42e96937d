#include "arena/runner/prepared_referee.hpp"

#include "arena/entrant/java_bridge.hpp"
#include "arena/frozen/frozen_bot.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/monitored_run.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena {

namespace fs = std::filesystem;

PreparedReferee::PreparedReferee(const worlds::Rules& rules, const BotContext& of_bots, const fs::path& root,
                                 JvmUse jvm) {
    const worlds::referee::GameFile& file = *rules.game_file;
    timeout_ = std::chrono::ceil<Duration>(file.runs_outside_loop() ? file.match_timeout : file.referee_timeout);
    game_file_.path = file.path;
    if (of_bots.game.python)
        prepare_adapter(*of_bots.game.python, of_bots);
    else
        prepare_program(rules, of_bots, root);
    if (jvm == JvmUse::fresh) return;
    java_host_ =
        std::make_unique<JavaHost>(jvm, static_cast<bool>(bundle_.launch.with_own_files),
                                   [](const std::string& java) { return compiled_referee_host(java).string(); });
}

void PreparedReferee::prepare_adapter(const bots::PythonAdapter& adapter, const BotContext& of_bots) {
    bundle_.form = Bundle::Form::bundled;
    bundle_.launch = {.command = adapter.command_for("referee", adapter.package_hash),
                      .environment = adapter.environment};
    bundle_.files = bundle_.new_file_list(of_bots, support::plain_path(""), support::plain_path(""));
    bundle_.files->add_label("(package kaggle_environments)", adapter.package_hash);
    game_file_.hash = bundle_.id = adapter.package_hash;
}

void PreparedReferee::prepare_program(const worlds::Rules& rules, const BotContext& of_bots, const fs::path& root) {
    const worlds::referee::GameFile& file = *rules.game_file;
    const fs::path folder = support::plain_path(file.path).parent_path();
    const fs::path list_file = folder.parent_path() / game_list_file;
    const bots::GameBots no_bots{rules.name};
    Containment none;
    BotContext context{no_bots, none, {}, of_bots.written, of_bots.outputs};
    if (file.contest) context.outputs.push_back(cases_.emplace(*file.contest).scratch());
    // They are hashed as a whole, and not one by one as the referee opens them.
    if (file.contest && !file.contest->files.empty())
        context.outputs.push_back(support::plain_path(file.contest->folder));
    std::string hash_in_league;
    const bool is_leagues =
        folder.filename() == game_folder && stamp_of(list_file) && stamp_of(folder.parent_path() / league_file);
    try {
        if (is_leagues) {
            if (file.contest && !file.contest->files.empty() &&
                !support::lies_within(support::real_path(file.contest->folder), support::real_path(folder)))
                throw support::BadInput("its cases lie outside that folder, so a league cannot keep them");
            const FrozenFiles frozen = FrozenFiles::read(list_file, folder);
            bundle_ = prepare_frozen_referee(frozen, file.referee, context);
            hash_in_league = frozen.game_hash;
        } else {
            bundle_ = find_bundle(context, file.referee, folder);
            prepare(bundle_, context);
            watch_files(bundle_, context);
        }
    } catch (const support::BadInput& error) {
        throw support::BadInput(
            "{}: the referee cannot start in that file's folder: {}{}", file.path, error.what(),
            is_leagues ? ". A league keeps its game as it was, so restore that, or make a new league" : "");
    }
    bundle_.launch.environment.emplace_back("PYTHONUNBUFFERED=1");
    if (file.is_engine()) {
        // Engines put their bots in process groups of their own. A resource monitor with no caps still ends them all.
        bundle_.launch.supervise = [](const Launch& program) {
            return std::make_unique<MonitoredRun>(program, Confinement());
        };
    }

    worlds::Hash hash;
    for (const std::string_view line : support::split(file.text, '\n'))
        if (!support::trim(line).empty()) hash.add_text(support::trim(line));
    // A league guards its cases as frozen files, and may be given more.
    if (cases_ && !is_leagues) hash.add_text(cases_->hash());
    game_file_ = {root.empty() ? file.path : fs::path(file.path).lexically_proximate(root).string(),
                  hash_in_league.empty() ? fmt::format("{:016x}", hash.add_text(bundle_.id).value()) : hash_in_league};
}

RefereeProcess::Options PreparedReferee::options(const Limits& limits, std::function<void()> check_stop,
                                                 std::string log_folder) const {
    return {bundle_.launch.for_one_match(),
            limits.timeout.count() == 0 ? std::nullopt : std::optional(timeout_),
            std::move(check_stop),
            std::move(log_folder),
            &idle_,
            limits.timeout};
}

} // namespace arena
