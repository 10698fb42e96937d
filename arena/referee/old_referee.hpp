#pragma once

#include "arena/referee/referee.hpp"

namespace arena {

/// Translates between the `arena` protocol and the ### lines of the referees that cg-brutaltester runs with -o.
class OldReferee final : public Referee {
public:
    OldReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options);

private:
    std::string open() override;
    std::string pass_on(const Exchange& exchange, bool last) override;

    /// Reads up to the next ###Output or ###End.
    std::string translate(bool last);
    std::string ask_message(std::optional<int> asked, std::int64_t lines);
    std::string end_message(std::string_view reason, const std::vector<int>& ranks);
    std::vector<int> ranks_in(std::string_view groups);
    std::optional<int> player_in(std::string_view word) const;
    void note_error(std::string_view line);

    int players_;
    std::vector<std::string> inputs_; ///< By player, what has not been sent yet.
    std::vector<std::string> errors_; ///< By player, its first ###Error.
    std::string stderr_line_;
    bool has_dropped_a_bot_ = false;
};

} // namespace arena
