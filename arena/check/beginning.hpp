#pragma once

#include "arena/check/finding.hpp"
#include "arena/runner/runner.hpp"

/// Whether a referee takes its chance from the seed, which shows in how its matches begin.
namespace arena::check {

/// Keeps what the bots are sent before any has answered, which the seed alone should decide.
class Beginning : public Spectator {
public:
    void after_exchange(const Match& match) override;

    std::string text;

protected:
    bool answered_ = false;
};

/// For the beginnings of two matches with one seed.
std::optional<Finding> difference_in(const std::string& first, const std::string& second);
/// Starts the match, which began so, with other seeds. Throws RefereeFailure.
std::optional<Finding> sameness_across_seeds(const Runner& runner, MatchRequest request, const std::string& beginning);

} // namespace arena::check
