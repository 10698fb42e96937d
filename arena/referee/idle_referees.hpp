#pragma once

#include "arena/match/solo_seat.hpp"

#include <atomic>
#include <mutex>

namespace arena {

/// A referee's process, which may serve one match after another.
struct RefereeSeat {
    RefereeSeat(const Launch& launch, std::function<void()> first_check, const std::string& log_stem)
        : check_stop(std::move(first_check)), seat(launch, [this] { check_stop(); }, log_stem) {}

    std::function<void()> check_stop; ///< That of the match at hand.
    SoloSeat seat;
    std::shared_ptr<const std::atomic<bool>> has_changed_files; ///< See `JavaHost::Plan`.
};

/// The referees that can play again, and the JVMs that can, between their matches. Any thread may use it.
class IdleReferees {
public:
    IdleReferees() = default;
    IdleReferees(const IdleReferees&) = delete;
    IdleReferees& operator=(const IdleReferees&) = delete;
    /// Each gets the end of its input, and a moment to exit.
    ~IdleReferees();

    /// Null if there is none.
    std::unique_ptr<RefereeSeat> take();
    void add(std::unique_ptr<RefereeSeat> referee);

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<RefereeSeat>> idle_;
};

} // namespace arena
