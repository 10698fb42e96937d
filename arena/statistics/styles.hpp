#pragma once

#include "arena/statistics/ratings.hpp"

/// One number a bot does not say who beats whom if each style has a counter.
namespace arena {

struct StyleEvidence {
    double variance = 0; ///< In logits, of a pair's own lead around that in the ratings.
    bool is_sure = false;
};

/// `chance` is that of a link's first bot in the fit, and `variance` that of its lead.
StyleEvidence style_evidence(const std::vector<Link>& links, const std::function<double(const Link&)>& chance,
                             const std::function<double(const Link&)>& variance);

/// The shortest circle of bots among these in which each clearly beats the next. Empty if there is none.
std::vector<int> circle_among(const std::vector<int>& bots, const std::vector<Link>& links);
/// The link between two of these that the ratings explain worst, if there is any.
std::optional<Link> worst_explained(const std::vector<int>& bots, const RatingFit& fit);

} // namespace arena
