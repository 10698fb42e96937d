#include "arena/league/league_results.hpp"

#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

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
    const auto round = open_rounds_.try_emplace({outcome.batch, outcome.seed, bots}).first;
    std::vector<Outcome>& matches = round->second;
    matches.insert(std::ranges::lower_bound(matches, outcome.index, {}, &Outcome::index), outcome);
    if (matches.size() == bots.size()) {
        scoreboard_.add_round(matches);
        open_rounds_.erase(round);
    }
    return played;
}

Standings LeagueResults::standings() const {
    Scoreboard all = scoreboard_;
    for (const auto& [key, matches] : open_rounds_) all.add_round(matches);
    return all.standings(roster_);
}

} // namespace arena
