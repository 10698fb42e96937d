#include "arena/runner/prepared_referee.hpp"

#include "arena/entrant/bot_argument.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/monitored_run.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/working_folder.hpp"
#include "worlds/hash.hpp"

namespace arena {

PreparedReferee::PreparedReferee(const worlds::Rules& rules) {
    const worlds::referee::GameFile& file = *rules.game_file;
    timeout_ = std::chrono::ceil<Duration>(file.referee_starts_bots() ? file.match_timeout : file.referee_timeout);
    const support::WorkingFolder in_its_folder(std::filesystem::absolute(file.path).parent_path());
    const bots::GameBots no_bots{rules.name};
    Containment none;
    try {
        launch_ = prepare_bot({no_bots, none}, file.referee);
    } catch (const support::BadInput& error) {
        throw support::BadInput("{}: the referee cannot start in that file's folder: {}", file.path, error.what());
    }
    launch_.folder = std::filesystem::current_path() / launch_.folder;
    launch_.environment.emplace_back("PYTHONUNBUFFERED=1");
    if (file.referee_starts_bots()) {
        // Engines put their bots in process groups of their own. A resource monitor with no caps still ends them all.
        launch_.supervise = [](const Launch& program) {
            return std::make_unique<MonitoredRun>(program, Confinement());
        };
    }

    program_.emplace(no_bots, file.referee);
    worlds::Hash hash;
    for (const std::string_view line : support::split(file.text, '\n'))
        if (!support::trim(line).empty()) hash.add_text(support::trim(line));
    game_file_ = {file.path, fmt::format("{:016x}", hash.add_text(program_->fingerprint()).value())};
}

RefereeProcess::Options PreparedReferee::options(const Limits& limits, std::function<void()> check_stop,
                                                 std::string log_folder) const {
    return {launch_, limits.timeout.count() == 0 ? std::nullopt : std::optional(timeout_), std::move(check_stop),
            std::move(log_folder)};
}

} // namespace arena
