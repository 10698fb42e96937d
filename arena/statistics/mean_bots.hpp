#pragma once

#include <functional>
#include <vector>

namespace arena {

/// Which of these bots a scale of ratings is measured from: all, but for those whose place is so much less certain
/// than the others' that they would widen everybody's interval. `variance` is that of the difference of two.
std::vector<int> mean_bots_among(std::vector<int> bots, const std::function<double(int, int)>& variance);

} // namespace arena
