#pragma once

#include <vector>

namespace support {

/// Halves a series. Its first and its last entry stay, and every other one between them. `merge` is given an entry that
/// goes and the next one, and returns what stands for both.
template <class Entry, class Merge>
void thin_out(std::vector<Entry>& series, Merge merge) {
    if (series.empty()) return;
    std::size_t kept = 1;
    for (std::size_t next = 1; next < series.size(); next += 2)
        series[kept++] = next + 1 < series.size() ? merge(series[next], series[next + 1]) : series[next];
    series.resize(kept);
}

template <class Entry>
void thin_out(std::vector<Entry>& series) {
    thin_out(series, [](const Entry& /*earlier*/, const Entry& later) { return later; });
}

} // namespace support
