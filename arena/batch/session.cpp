#include "arena/batch/session.hpp"

#include "arena/batch/progress.hpp"
#include "arena/batch/workers.hpp"
#include "arena/process/signals.hpp"
#include "support/output.hpp"

#include <unistd.h>

namespace arena {

Standings play_and_print(MatchSource& source, const MatchPlayer& player, ResultsFile* file,
                         const SessionOptions& options) {
    VoidMatches voids(options.keep_going);
    const auto print = [&](Standings standings) {
        voids.add_warning_to(standings);
        const std::string text = format_standings(standings, options.format);
        if (file != nullptr && file->is_standard_output())
            support::print_to_stderr(text);
        else
            support::print(text);
    };
    std::optional<Progress> progress(std::in_place, source, options.live);
    try {
        play_matches(source, player, file, options.jobs, voids, [&] { progress->update(); });
    } catch (...) {
        if (stop_signal() == 0) throw;
        const Standings standings = source.standings();
        if (!progress->leave_standings(standings) || isatty(STDOUT_FILENO) == 0) print(standings);
        const std::optional<std::int64_t> wanted = source.games_wanted();
        support::complain(fmt::format("stopped after {}{} games{}", source.games_played(),
                                      wanted ? fmt::format(" of {}", *wanted) : "", options.how_to_go_on));
        throw Interrupted();
    }
    progress.reset();
    Standings standings = source.standings();
    print(standings);
    return standings;
}

} // namespace arena
