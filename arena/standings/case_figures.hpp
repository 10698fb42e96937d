#pragma once

#include "arena/match/result.hpp"
#include "worlds/seed.hpp"

#include <boost/json/fwd.hpp>

namespace arena {

/// A figure of a contest's case holds for all solvers, also for one that crashed before it could report it. This puts
/// it into their results, so that --where and --by take or leave a case as a whole.
class CaseFigures {
public:
    /// Call it first, for all results that have a case.
    void learn(const Result& result);
    void fill_in(const Result& result, boost::json::object& object) const;

private:
    std::map<worlds::Seed, NamedValues> by_seed_;
};

} // namespace arena
