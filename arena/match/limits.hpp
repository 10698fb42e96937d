#pragma once

#include <chrono>
#include <optional>

namespace arena {

/// What a seat may use.
struct Limits {
    std::chrono::milliseconds timeout{1000}; ///< Zero: no limit of any kind.
    std::chrono::milliseconds startup_timeout{10000};
    int patience = 5;
    std::optional<std::chrono::duration<double>> time_budget;
};

} // namespace arena
