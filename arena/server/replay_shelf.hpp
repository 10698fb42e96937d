#pragma once

#include "arena/league/folder_locks.hpp"
#include "arena/league/league_folder.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace arena {

/// A busy league removes a replay seconds after a page has listed it. So the server links to each under a name of its
/// own, and keeps that for a while, in as much room again as the league has for replays. Any thread may use it.
class ReplayShelf {
public:
    explicit ReplayShelf(const LeagueFolder& league);

    /// Takes in the league's replays as they are now, and returns their paths.
    std::set<std::string> stock();
    /// The file for the page at this address.
    std::optional<std::filesystem::path> find(const std::string& address) const;
    /// Only a replay whose match has ended can be found.
    void note_finished(const std::string& address);

private:
    struct Item {
        std::filesystem::path file;
        std::chrono::steady_clock::time_point last_seen;
        bool is_finished = false;
    };

    bool take_in(const std::string& path, std::chrono::steady_clock::time_point now);
    void remove_old(std::chrono::steady_clock::time_point now);

    const LeagueFolder* league_;
    HeldFolder folder_;
    mutable std::mutex mutex_;
    std::map<std::string, Item> items_;
};

} // namespace arena
