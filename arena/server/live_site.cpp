#include "arena/server/live_site.hpp"

#include "support/output.hpp"
#include "support/time_share.hpp"

#include <condition_variable>

namespace arena {
namespace {

/// If these stay the same, so does the site.
std::map<std::string, Stamp> sources_of(const LeagueFolder& league) {
    std::map<std::string, Stamp> stamps;
    for (const std::string& file : league.results_files()) stamps[file] = stamp_of(file);
    for (const std::string& name : names_in_folder(league / "bots"))
        stamps[name] = stamp_of(Entry{league / "bots" / name}.file());
    return stamps;
}

} // namespace

LiveSite::LiveSite(const LeagueFolder& league, PageStore& pages) : league_(&league), pages_(&pages), replays_(league) {
    renew_if_changed();
    thread_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
}

std::shared_ptr<const LiveSite::Edition> LiveSite::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

void LiveSite::renew_if_changed() {
    std::map<std::string, Stamp> sources = sources_of(*league_);
    if (latest_ && sources == sources_) return;
    std::shared_ptr<Edition> made(new Edition{LeagueSite(*league_, replays_.stock(), {.live = true})});
    made->site.list_replays([this](const Result& result) {
        replays_.note_finished(replay_address(result.replay));
        return true;
    });
    made->first_page = pages_->answer_with(made->site.first_page());
    made->standings = pages_->answer_with(made->site.standings_json(), "application/json");
    if (latest_ && (made->first_page.status != 200 || made->standings.status != 200)) return;
    sources_ = std::move(sources);
    const std::shared_ptr<const Edition> before = latest_; // It is freed outside the lock.
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(made);
}

void LiveSite::follow(const std::stop_token& stop) {
    support::TimeShare share(5);
    std::string latest_trouble;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); })) try {
            share.run_if_due([this] { renew_if_changed(); });
        } catch (const std::exception& error) {
            if (std::exchange(latest_trouble, error.what()) != error.what())
                support::complain(fmt::format("warning: the site is not up to date: {}", error.what()));
        }
}

} // namespace arena
