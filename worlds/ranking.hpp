#pragma once

#include <algorithm>
#include <vector>

namespace worlds {

/// The greater merit ranks better, and equals share a rank: 1, 1, 3.
template <typename Merit>
int rank_among(const std::vector<Merit>& all, const Merit& own) {
    return 1 + static_cast<int>(std::ranges::count_if(all, [&](const Merit& other) { return other > own; }));
}

} // namespace worlds
