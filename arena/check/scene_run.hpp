#pragma once

#include "arena/games/check_script.hpp"
#include "arena/match/exchange.hpp"
#include "arena/match/limits.hpp"
#include "arena/process/launch.hpp"

namespace arena::check {

/// A bot, and what it is held to.
struct Subject {
    const worlds::Rules& rules;
    const Script& script;
    const worlds::Setup& given; ///< The user's settings and map.
    Launch launch;
    Limits limits;
};

/// The bot's part of one exchange.
struct Step {
    Phase phase = Phase::opening;
    Turn turn = 0;
    std::string sent;
    std::size_t owed = 0;
    std::vector<std::string> answers;
    Duration elapsed{};
    Duration allowed{};    ///< Zero: any time.
    bool starting = false; ///< That time is the startup timeout.
};

/// What was seen when a bot played a scene once. It stops at the first failure, which is in the last step.
struct SceneRun {
    enum class End : std::uint8_t {
        clean,
        quit,        ///< Its output ended while it owed an answer.
        silent,      ///< An answer never came.
        unended,     ///< An answer has no line end.
        held_back,   ///< An answer came only when its input was closed.
        stalled,     ///< Likewise, from a bot that is known to flush.
        slow,        ///< An answer came close to the limit, or after it.
        too_long,    ///< A line is over the limit.
        dismissed,   ///< The world threw it out.
        surplus,     ///< The last step has more answers than were owed.
        failed_exit, ///< It answered everything, and then did not exit with status 0.
        no_exit,     ///< It answered everything, and then did not exit within the exit timeout.
    };

    End end = End::clean;
    std::vector<Step> steps;
    std::string detail; ///< How it exited, the line that has no end, or why it was dismissed.
    bool exited_cleanly = false;
    std::string standard_error;
    std::vector<std::string> refusals; ///< Of legal commands that were played as the bot wrote them.

    /// Whether nothing happened that would cost it a match.
    bool completed() const { return end == End::clean || end == End::no_exit; }
};

constexpr int close_percent = 70;

/// After each exchange it waits `pause` for lines that are not owed.
SceneRun play_scene(const Subject& subject, const Scene& scene, Duration pause = {});
/// The same, but it stops after the opening.
SceneRun play_opening(const Subject& subject, const Scene& scene, Duration pause);
/// Whether it exits within that time when it is sent nothing at all.
bool exits_unprompted(const Subject& subject, const Scene& scene, Duration time);

} // namespace arena::check
