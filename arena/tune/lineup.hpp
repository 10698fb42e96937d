#pragma once

#include "arena/match/result.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/tune/round.hpp"
#include "worlds/seed.hpp"

namespace arena::tune {

inline bool has_faulted(const Result::Player& player) { return player.status != Status::ok || player.never_played(); }

/// Who sits where. Match `index` is the first or the second of round `index / 2`.
///
/// Without opponents, both versions play in both matches, in alternate seats, which they swap. With opponents, or
/// alone, each version plays one of the two, in the same seat and company; those change from round to round.
class Lineup {
public:
    using Names = std::array<std::string, 2>;

    /// How a version did in one match.
    struct Appearance {
        Values values;
        Performance performance;
    };

    /// The first entrant is the bot that is tuned, and the others are its opponents.
    Lineup(Parameters parameters, std::vector<Entrant> entrants, MatchSizes sizes, std::size_t case_files = 0);

    const Parameters& parameters() const { return parameters_; }
    const std::vector<Entrant>& entrants() const { return entrants_; }
    Rivals rivals() const;
    /// Of a contest with files of cases, the seeds to tune or to confirm on. Empty in any other game.
    std::vector<worlds::Seed> cases(bool to_confirm) const;
    /// Whether those two have no case in common, so that values which only suit the cases seen gain nothing.
    bool holds_cases_back() const;

    /// The BOT argument that plays these values.
    std::string command_for(const Values& values) const;
    std::vector<Entrant> seat(std::int64_t index, const Versions& versions, const Names& names) const;
    /// Of each version that played. Throws BadInput if the result is not of this lineup.
    std::array<std::optional<Appearance>, 2> read(const Result& result) const;

private:
    int players_in(std::int64_t index) const { return sizes_.of_round(index / 2); }
    /// Seats and opponents go round within each size, or `2,4` would never seat a version first of four.
    std::int64_t earlier_rounds_of_size(std::int64_t index) const { return index / 2 / sizes_.count(); }
    /// Which version has the seat, if not an opponent.
    std::optional<int> version_in(std::int64_t index, int seat) const;
    /// With the values in place of each `{name}`.
    std::string filled_in(const std::string& command, const Values& values) const;
    ParamArgument argument_with(const Values& values) const;
    Entrant version(const Values& values, const std::string& name) const;
    Values values_in(const Result::Player& player) const;

    Parameters parameters_;
    std::vector<Entrant> entrants_;
    MatchSizes sizes_;
    std::size_t case_files_;
    bool is_shell_command_;
};

} // namespace arena::tune
