#pragma once

#include "arena/check/scene_run.hpp"

namespace arena::check {

/// One thing that is wrong with a bot. Its texts may hold any bytes.
struct Finding {
    std::string_view kind; ///< A word for scripts.
    std::string title;
    std::string cure;
    bool warning = false;
    std::string_view trigger; ///< The message that it tripped over, if that is known.
    std::string_view scene;
    std::optional<Turn> turn; ///< 0 is the opening.
    std::vector<std::string> sent;
    std::vector<std::string> wrote;
    std::string standard_error;
};

/// What went wrong in the last step of a run that was not completed. `trigger` may be null.
Finding failure_of(const SceneRun& run, const Script& script, const Trigger* trigger, bool first_scene);
Finding slow_exit_of(const SceneRun& run, const Limits& limits);
/// The first answer that is no command.
std::optional<Finding> bad_command_of(const SceneRun& run, const Script& script);
/// The first answer that is not the same in both.
std::optional<Finding> difference_between(const SceneRun& first, const SceneRun& second);
/// A failure that shows only on standard error.
std::optional<Finding> exception_of(const SceneRun& run, const Script& script);
/// For a bot that exits even if it is sent nothing.
Finding failure_to_start(const SceneRun& run);
/// For a bot that could not be found, read or built.
Finding failure_to_prepare(std::string_view reason);

} // namespace arena::check
