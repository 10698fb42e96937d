#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arena {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, bad_input = 2, check_failed = 3 };

/// The arguments of every command that plays matches, as given.
struct MatchOptions {
    std::string game;
    std::vector<std::string> bots;
    std::vector<std::string> names;
    std::optional<std::uint32_t> seed;
    std::optional<std::int64_t> turns;
    std::vector<std::string> settings; ///< KEY=VALUE
    std::optional<std::string> config;
    std::optional<std::string> map;
    std::optional<std::int64_t> timeout_ms;
    std::optional<std::int64_t> startup_timeout_ms;
    std::optional<int> patience;
    std::optional<double> time_budget_s;
    std::string log_dir;
    bool json = false;
    bool no_tui = false;
};

struct PlayOptions {
    MatchOptions match;
    std::optional<double> speed; ///< Turns a second; 0 is flat out.
    bool paused = false;
};

struct GamesOptions {
    std::optional<std::string> game;
    bool json = false;
};

struct BotOptions {
    std::string game;
    std::string name;
};

} // namespace arena
