#pragma once

#include "arena/match/conditions.hpp"

#include <map>

namespace arena {

/// Finds the settings and limits in which matches differ by a user's choice, and not by their seeds.
class ConditionLog {
public:
    void add(const Conditions& conditions, std::uint32_t batch);
    /// Such as "settings.side (2, 3)".
    std::vector<std::string> differences() const;
    bool all_on_cpu_clock() const;
    const Conditions& latest() const { return latest_; }

private:
    struct Values {
        std::vector<std::string> distinct; ///< The first few.
        std::string latest;
        bool given = false;
        bool perhaps_given = false;
        bool varies_within_a_batch = false;
    };

    Conditions latest_;
    std::uint32_t latest_batch_ = 0;
    std::map<std::string, Values> by_name_;
};

} // namespace arena
