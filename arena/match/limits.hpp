#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// What the time limits count: the time that passes, or the processor time that a seat uses.
enum class Clock : std::uint8_t { wall, cpu };

constexpr const char* name_of(Clock clock) { return clock == Clock::cpu ? "cpu" : "wall"; }

/// How long a bot whose output has ended is given to exit, so that its fault can name the status.
constexpr std::chrono::milliseconds time_for_exit_status{200};

/// What a seat may use.
struct Limits {
    std::chrono::milliseconds timeout{1000}; ///< Zero: no limit of any kind.
    std::chrono::milliseconds startup_timeout{10000};
    std::chrono::milliseconds exit_timeout{200}; ///< From the end of its input until it is killed.
    int patience = 5;
    std::optional<std::chrono::duration<double>> time_budget;
    std::optional<std::int64_t> memory_mb;
    bool sandbox = false;
    std::vector<std::string> sandbox_reads;
    std::string caps_kept_by; ///< It depends on the machine. Empty if there are no caps.
    int startup_turns = 1;    ///< As the game's Rules say.
    Clock clock = Clock::wall;
    std::optional<int> cores; ///< For each player.
    /// Pays for the time beyond `timeout`, and a seat that overdraws it is dropped. It is one of the game's settings.
    std::optional<std::chrono::duration<double>> time_bank;

    bool operator==(const Limits&) const = default;
};

} // namespace arena
