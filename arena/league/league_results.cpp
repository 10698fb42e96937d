#include "arena/league/league_results.hpp"

#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace arena {

void LeagueResults::read_news(const LeagueFolder& league, const std::string& own_file, const TakeResult& take) {
    for (const std::string& path : league.results_files()) {
        if (path == own_file) continue; // To close it would also drop its lock.
        // A network file system promises a fresh size only to one who opens the file.
        const support::Descriptor file = support::open_file(path, O_RDONLY);
        if (!file && errno == ENOENT) continue; // A run that played nothing has removed it.
        Position& position = positions_[path];
        if (!file || lseek(file.get(), static_cast<off_t>(position.bytes), SEEK_SET) < 0)
            throw support::BadInput("cannot read {}: {}", path, std::generic_category().message(errno));
        const ResultsEnd end =
            ResultsReader{.take = take, .lines_before = position.lines, .source = ResultsSource::league}.read(
                file.get(), path);
        position = {position.bytes + end.whole_bytes, end.lines};
    }
}

std::optional<Outcome> LeagueResults::add(const Result& result) {
    std::optional<Outcome> played = roster_.read(result);
    if (!played || roster_.latest_is_repeat()) return std::nullopt;
    const Outcome& outcome = *played;
    const BotSet bots = bots_of(outcome);
    const std::tuple round(outcome.batch, outcome.seed, bots);
    open_rounds_.hold(round, outcome);
    if (open_rounds_.matches_of(round).size() == bots.size()) open_rounds_.score_and_forget(round, scoreboard_);
    return played;
}

Standings LeagueResults::standings() const { return open_rounds_.added_to(scoreboard_).standings(roster_); }

} // namespace arena
