#include "arena/server/replay_shelf.hpp"

#include "arena/league/league_site.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* shelf_prefix = ".serving-";
constexpr std::chrono::minutes time_on_the_shelf{2};

} // namespace

ReplayShelf::ReplayShelf(const LeagueFolder& league) : league_(&league), folder_(league.path(), shelf_prefix) {
    HeldFolder::remove_abandoned(league.path(), shelf_prefix);
}

std::set<std::string> ReplayShelf::stock() {
    std::set<std::string> paths = replays_in(*league_);
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(paths, [&](const std::string& path) { return !take_in(path, now); });
    remove_old(now);
    return paths;
}

/// False if the league has removed it since it was listed.
bool ReplayShelf::take_in(const std::string& path, std::chrono::steady_clock::time_point now) {
    const std::string address = replay_address(path);
    const std::scoped_lock lock(mutex_);
    if (!items_.contains(address)) {
        const fs::path link = folder_.path() / fs::path(address).stem();
        std::error_code no_link;
        fs::create_hard_link(*league_ / path, link, no_link);
        if (std::error_code ignored; no_link && !fs::exists(*league_ / path, ignored)) return false;
        items_[address].file = no_link ? fs::path(*league_ / path) : link;
    }
    items_[address].last_seen = now;
    return true;
}

// Only the thread that stocks it changes `items_`, so that one may read them without the lock.
void ReplayShelf::remove_old(std::chrono::steady_clock::time_point now) {
    std::multimap<std::chrono::steady_clock::time_point, std::string, std::greater<>> gone;
    for (const auto& [address, item] : items_)
        if (item.last_seen < now) gone.emplace(item.last_seen, address);
    std::int64_t room = league_->settings().replay_mb << 20;
    for (const auto& [last_seen, address] : gone) {
        const fs::path link = folder_.path() / fs::path(address).stem();
        room -= stamp_of(link).size;
        if (room > 0 && now - last_seen < time_on_the_shelf) continue;
        std::error_code ignored;
        fs::remove(link, ignored);
        const std::scoped_lock lock(mutex_);
        items_.erase(address);
    }
}

void ReplayShelf::note_finished(const std::string& address) {
    const std::scoped_lock lock(mutex_);
    items_.at(address).is_finished = true;
}

std::optional<fs::path> ReplayShelf::find(const std::string& address) const {
    const std::scoped_lock lock(mutex_);
    const auto item = items_.find(address);
    return item != items_.end() && item->second.is_finished ? std::optional(item->second.file) : std::nullopt;
}

} // namespace arena
