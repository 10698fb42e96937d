#pragma once

#include "arena/league/league_site.hpp"
#include "arena/server/page_store.hpp"
#include "arena/server/replay_shelf.hpp"

#include <mutex>
#include <thread>

namespace arena {

/// A league's site, kept up to date by a thread of its own, so that no request waits for the results to be read.
class LiveSite {
public:
    struct Edition {
        LeagueSite site;
        HttpAnswer first_page;
        HttpAnswer standings;
    };

    /// Makes the first edition. Throws BadInput.
    LiveSite(const LeagueFolder& league, PageStore& pages);

    std::shared_ptr<const Edition> latest() const;
    const ReplayShelf& replays() const { return replays_; }

private:
    void renew_if_changed();
    void follow(const std::stop_token& stop);

    const LeagueFolder* league_;
    PageStore* pages_;
    ReplayShelf replays_;
    std::map<std::string, Stamp> sources_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Edition> latest_;
    std::jthread thread_;
};

} // namespace arena
