#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/results/results_reader.hpp"
#include "arena/standings/open_rounds.hpp"

namespace arena {

/// The results of all of a league's runs, added up as they come.
class LeagueResults {
public:
    explicit LeagueResults(const worlds::FindRules& find_rules) : roster_(find_rules) {}

    /// Gives `take` what other runs have written since the last call. Throws BadInput.
    void read_news(const LeagueFolder& league, const std::string& own_file, const TakeResult& take);
    /// Nothing if it is void, or was there already.
    std::optional<Outcome> add(const Result& result);

    Roster& roster() { return roster_; }
    const Roster& roster() const { return roster_; }
    RatingFit fit() const { return scoreboard_.fit(roster_); }
    Standings standings() const;

private:
    struct Position {
        std::size_t bytes = 0;
        std::size_t lines = 0;
    };

    Roster roster_;
    Scoreboard scoreboard_;
    /// By batch, seed and bots. One that a kill cut short stays here.
    OpenRounds<std::tuple<std::uint32_t, worlds::Seed, BotSet>> open_rounds_;
    std::map<std::string, Position> positions_;
};

} // namespace arena
