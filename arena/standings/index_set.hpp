#pragma once

#include <boost/icl/interval_set.hpp>

#include <cstdint>

namespace arena {

/// A set of whole numbers from 0, kept as ranges, so that the indexes of a whole batch take no room.
class IndexSet {
public:
    /// Returns whether it is new.
    bool insert(std::int64_t index) {
        if (contains(index)) return false;
        ranges_.add(index);
        ++size_;
        return true;
    }

    bool contains(std::int64_t index) const { return boost::icl::contains(ranges_, index); }
    std::int64_t size() const { return size_; }
    /// -1 if it is empty.
    std::int64_t highest() const { return ranges_.empty() ? -1 : boost::icl::last(ranges_); }
    std::int64_t lowest_missing() const { return contains(0) ? boost::icl::last(*ranges_.begin()) + 1 : 0; }

private:
    boost::icl::interval_set<std::int64_t> ranges_;
    std::int64_t size_ = 0; ///< The ranges would have to be added up.
};

} // namespace arena
