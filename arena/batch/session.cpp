#include "arena/batch/session.hpp"

#include "arena/batch/workers.hpp"
#include "arena/process/signals.hpp"
#include "support/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

void play_all(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file,
              const SessionOptions& options, VoidMatches& voids) {
    const std::unique_ptr<ProgressListener> listener = options.make_listener(source);
    do play_matches(source, assignments, file, options.jobs, voids, *listener);
    while (source.refill());
    listener->finish();
}

/// On a terminal, the ratings of many bots would have scrolled away behind the other tables, so they come again.
std::string with_ratings_in_sight(const Standings& standings, std::string text) {
    constexpr int rows_beside_the_bots = 5; // A gap, the headings, the count of the others, a message and the cursor.
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0) return text;
    if (standings.rows.size() <= 2 || std::ranges::count(text, '\n') + 2 <= size.ws_row) return text;
    const std::size_t shown = std::max(size.ws_row - rows_beside_the_bots, 2);
    return text + '\n' + ratings_text(standings, shown) +
           (standings.rows.size() > shown ? fmt::format("and {} more\n", standings.rows.size() - shown) : "");
}

} // namespace

void play_with_progress(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file,
                        const SessionOptions& options) {
    VoidMatches voids(options.keep_going);
    play_all(source, assignments, file, options, voids);
}

Standings play_and_print(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file,
                         const SessionOptions& options) {
    VoidMatches voids(options.keep_going);
    const auto print = [&](const Standings& standings) {
        const std::string text = format_standings(standings, options.format);
        if (file != nullptr && file->is_standard_output())
            support::print_to_stderr(text);
        else
            support::print(options.live && options.format == StandingsFormat::text
                               ? with_ratings_in_sight(standings, text)
                               : text);
    };
    try {
        play_all(source, assignments, file, options, voids);
    } catch (...) {
        if (stop_signal() == 0) throw;
        print(source.standings());
        const std::optional<std::int64_t> wanted = source.games_wanted();
        support::complain(fmt::format("stopped after {}{} matches{}", source.games_played(),
                                      wanted ? fmt::format(" of {}", *wanted) : "", options.how_to_go_on));
        throw Interrupted();
    }
    Standings standings = source.standings();
    print(standings);
    return standings;
}

} // namespace arena
