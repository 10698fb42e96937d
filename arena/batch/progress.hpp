#pragma once

#include "arena/batch/match_source.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

namespace arena {

/// Hears how far the matches have come. It is called by one thread at a time.
class ProgressListener {
public:
    virtual ~ProgressListener() = default;

    virtual void match_started(const Assignment& /*assignment*/) {}
    /// With no result if a bot could not go on.
    virtual void match_ended(const Assignment& /*assignment*/, const Result* /*result*/) {}
    /// A few times a second, on the session's own thread. `lock` keeps the source still. The matches go on if it is let
    /// go, and it must be held again on return.
    virtual void look(std::unique_lock<std::mutex>& lock) = 0;
    /// All are played.
    virtual void finish() {}
};

/// The listener is destroyed before anything is printed.
using MakeListener = std::function<std::unique_ptr<ProgressListener>(const MatchSource& source)>;

/// Puts into words how many games a source has played, and how fast.
class GameCount {
public:
    explicit GameCount(const MatchSource& source) : source_(&source), games_at_start_(source.games_played()) {}

    /// "4 of 10 matches"
    std::string count() const;
    /// "120 a minute, 0:00:03 left"
    std::string pace() const;
    /// Both, and how a sequential test stands.
    std::string line() const;

private:
    const MatchSource* source_;
    std::int64_t games_at_start_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace arena
