#pragma once

#include "tests/worlds/driver.hpp"

namespace testing {

/// Follows one match from its start, and asserts what worlds/world.hpp promises of every game.
class Contract {
public:
    explicit Contract(const Driver& driver);

    /// Before each exchange.
    void check_offers(Driver& driver) const;
    /// After each exchange.
    void check_outcome(const Driver& driver);

private:
    void check_progress(const Driver& driver);

    std::vector<worlds::PlayerId> seating_;
    std::vector<bool> dismissed_;
    worlds::Progress progress_;
};

} // namespace testing
