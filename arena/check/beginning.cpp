#include "arena/check/beginning.hpp"

#include "arena/runner/running_match.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena::check {
namespace {

/// A game with a few maps may well draw the same one twice.
constexpr int seeds_to_try = 6;

struct HasBegun : std::exception {};

class OnlyBeginning final : public Beginning {
public:
    void after_exchange(const Match& match) override {
        Beginning::after_exchange(match);
        if (answered_) throw HasBegun();
    }
};

std::string beginning_of(const Runner& runner, const MatchRequest& request) {
    OnlyBeginning beginning;
    try {
        RunningMatch(runner, request).play({&beginning});
    } catch (const HasBegun&) {
        return beginning.text;
    }
    return beginning.text; // No bot was ever asked.
}

} // namespace

void Beginning::after_exchange(const Match& match) {
    if (answered_) return;
    for (const worlds::Offer& offer : match.exchange().offers) {
        text += offer.notices + offer.requests;
        answered_ |= offer.answers_owed > 0;
    }
}

std::optional<Finding> difference_in(const std::string& first, const std::string& second) {
    if (first == second) return std::nullopt;
    const std::vector<std::string_view> one = support::split(first, '\n');
    const std::vector<std::string_view> other = support::split(second, '\n');
    const auto [in_one, in_other] = std::ranges::mismatch(one, other);
    return Finding{.kind = "not_repeatable",
                   .title = "Two matches with the same seed begin differently, so swapping seats cancels no luck, and "
                            "no match can be repeated.",
                   .cure = "Take all chance from the seed. A brutaltester-old referee gets one only with seeded = true "
                           "in the game file, if it knows ###Seed.",
                   .warning = true,
                   .wrote = {std::string(in_one == one.end() ? "" : *in_one),
                             std::string(in_other == other.end() ? "" : *in_other)}};
}

std::optional<Finding> sameness_across_seeds(const Runner& runner, MatchRequest request, const std::string& beginning) {
    if (beginning.empty()) return std::nullopt; // Nothing was seen that could differ.
    for (int tried = 1; tried < seeds_to_try; ++tried) {
        ++request.setup.seed;
        if (beginning_of(runner, request) != beginning) return std::nullopt;
    }
    return Finding{
        .kind = "seed_ignored",
        .title = fmt::format("Matches with {} different seeds all begin alike, so a batch may play one match "
                             "over and over.",
                             seeds_to_try),
        .cure = fmt::format("{} If the game always starts from one position, all is well.",
                            runner.game().rules.game_file->seeded
                                ? "If the referee does not know ###Seed, take seeded = true out of the game file."
                                : "See that the referee reads the seed, and draws the start from it."),
        .warning = true};
}

} // namespace arena::check
