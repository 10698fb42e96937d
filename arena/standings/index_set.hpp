#pragma once

#include <cstdint>
#include <map>

namespace arena {

/// A set of whole numbers from 0, kept as ranges, so that the indexes of a whole batch take no room.
class IndexSet {
public:
    /// Returns whether it is new.
    bool insert(std::int64_t index) {
        const auto after = last_by_first_.upper_bound(index);
        auto range = after == last_by_first_.begin() ? last_by_first_.end() : std::prev(after);
        if (range != last_by_first_.end() && range->second >= index) return false;
        if (range == last_by_first_.end() || range->second != index - 1)
            range = last_by_first_.emplace(index, index).first;
        range->second = index;
        if (after != last_by_first_.end() && after->first - 1 == index) {
            range->second = after->second;
            last_by_first_.erase(after);
        }
        ++size_;
        return true;
    }

    bool contains(std::int64_t index) const {
        const auto after = last_by_first_.upper_bound(index);
        return after != last_by_first_.begin() && std::prev(after)->second >= index;
    }
    std::int64_t size() const { return size_; }
    /// -1 if it is empty.
    std::int64_t highest() const { return last_by_first_.empty() ? -1 : last_by_first_.rbegin()->second; }
    std::int64_t lowest_missing() const { return last_by_first_.contains(0) ? last_by_first_.at(0) + 1 : 0; }

private:
    std::map<std::int64_t, std::int64_t> last_by_first_;
    std::int64_t size_ = 0;
};

} // namespace arena
