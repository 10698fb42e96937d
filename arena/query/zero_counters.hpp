#pragma once

#include "arena/match/result.hpp"

#include <boost/json/fwd.hpp>

#include <set>

namespace arena {

/// A result leaves out a counter that stayed 0. This puts it back, for --where and --by.
class ZeroCounters {
public:
    explicit ZeroCounters(worlds::FindRules find_rules) : find_rules_(std::move(find_rules)) {}

    /// Call it first, for all results that have `counters`.
    void learn(const Result& result);
    void fill_in(const Result& result, boost::json::object& object);
    /// Whether `fill_in` needs this key of the object.
    static bool looks_at(std::string_view key) { return key == "players" || key == "turns_answered"; }

private:
    using Keys = std::set<std::string>;

    worlds::FindRules find_rules_;
    std::optional<Keys> of_game_;
    Keys of_match_;
    std::map<std::string, Keys> by_bot_;
};

} // namespace arena
