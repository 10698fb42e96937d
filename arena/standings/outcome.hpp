#pragma once

#include "worlds/rules.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace boost::json {
class object; // NOLINT(readability-identifier-naming): Boost's name.
}

namespace arena {

/// What standings need of one result. It is small, because a report holds millions.
struct Outcome {
    struct Player {
        double score = 0;
        float skips = 0;
        float errors = 0;
        float mean_ms = 0;
        float max_ms = 0;
        std::int32_t rank = 1;
        std::uint16_t bot = 0; ///< A place in the roster.
        bool faulty = false;
    };

    std::int64_t index = 0;
    std::uint32_t batch = 0;
    std::uint32_t seed = 0;
    std::vector<Player> players;
};

/// The bots and batches that results name, numbered as they turn up.
class Roster {
public:
    /// Fitting ratings takes time by the cube of this.
    static constexpr std::size_t max_bots = 1000;

    /// A bot's fault in the earliest match in which it had one.
    struct Fault {
        std::int64_t index = 0;
        std::string status;
        std::string detail;
        std::string command; ///< Plays that match again. Empty if the result says too little.
    };
    struct Bot {
        std::string name;
        std::string fingerprint;
        std::optional<Fault> first_fault;
    };

    Roster() = default;
    explicit Roster(worlds::FindRules find_rules) : find_rules_(find_rules) {}

    /// Throws BadInput if it is no result, or one of another game.
    Outcome read(const boost::json::object& result);

    const std::string& game() const { return game_; }
    const std::vector<Bot>& bots() const { return bots_; }
    /// If the results are of one batch, and tell it.
    std::optional<std::uint32_t> batch_seed() const { return batch_count() == 1 ? first_batch_seed_ : std::nullopt; }
    std::size_t batch_count() const { return batch_numbers_.size(); }

private:
    std::uint16_t number_of(const boost::json::object& player);

    worlds::FindRules find_rules_ = nullptr;
    std::string game_;
    std::optional<std::uint32_t> first_batch_seed_;
    std::vector<Bot> bots_;
    std::map<std::string, std::uint16_t, std::less<>> bot_numbers_;
    std::map<std::string, std::uint32_t, std::less<>> batch_numbers_;
};

} // namespace arena
