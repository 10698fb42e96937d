#include "arena/league/publish.hpp"

#include "arena/league/league_site.hpp"
#include "arena/pages/site_folder.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "viewer/document.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

void require_outside(const fs::path& inner, const fs::path& outer, std::string_view why) {
    if (support::lies_within(support::real_path(inner), support::real_path(outer)))
        throw support::BadInput("{} may not lie inside {}, {}", inner.string(), outer.string(), why);
}

/// Writes the pages of replays to one folder, for one audience.
class ReplayWriter {
public:
    ReplayWriter(const LeagueFolder& league, const LeagueSite& site, SiteFolder& folder, Audience audience)
        : league_(&league), site_(&site), folder_(&folder), audience_(std::move(audience)) {}

    /// Returns whether the page is there. A running league may have removed the replay by now.
    bool write(const Result& result) {
        const fs::path path = *league_ / result.replay;
        std::error_code gone;
        std::string stamp = fmt::format("{:016x}-{}-", scripts_ ^ result.digest, fs::file_size(path, gone));
        for (const Result::Player& player : result.players) stamp += audience_.wrote(player.name) ? 'y' : 'n';
        const std::string address = replay_address(result.replay);
        if (gone || folder_->keep(address, stamp)) return !gone;
        std::string page;
        try {
            page = site_->replay_page(path, audience_);
        } catch (const support::BadInput& error) {
            if (fs::exists(path)) support::complain(fmt::format("warning: a replay is left out: {}", error.what()));
            return false;
        }
        folder_->write(address, page, stamp);
        ++made;
        return true;
    }

    std::size_t made = 0;

private:
    const LeagueFolder* league_;
    const LeagueSite* site_;
    SiteFolder* folder_;
    Audience audience_;
    std::uint64_t scripts_ = viewer::hash_of_scripts();
};

void publish_for_entrant(const LeagueFolder& league, const LeagueSite& site, const std::string& entrant,
                         const fs::path& path) {
    SiteFolder folder(path);
    const Audience audience = site.audience_of(entrant);
    ReplayWriter replays(league, site, folder, audience);
    for (const Result& result : site.recorded())
        if (std::ranges::any_of(result.players, [&](const Result::Player& each) { return audience.wrote(each.name); }))
            replays.write(result);
    folder.write("index.html", site.entrant_page(entrant));
    folder.remove_the_rest();
}

} // namespace

Published publish(const LeagueFolder& league, const PublishOptions& options) {
    require_outside(options.out, league.path(), "which is the league");
    LeagueSite site(league, replays_in(league), {.with_stderr = options.with_stderr});
    std::map<std::string, fs::path> private_folders;
    if (const auto& folder = options.private_folder) {
        require_outside(*folder, league.path(), "which is the league");
        require_outside(*folder, options.out, "which is for everyone");
        for (const std::string& entrant : site.entrants()) {
            const fs::path& own = private_folders[entrant] = fs::path(*folder) / plain_file_name(entrant);
            require_outside(options.out, own, "which is for one entrant");
            require_outside(league.path(), own, "which is for one entrant");
        }
        if (!fs::exists(*folder)) {
            support::make_folders(*folder);
            fs::permissions(*folder, fs::perms::owner_all);
        }
    }

    SiteFolder folder(fs::current_path() / options.out);
    ReplayWriter replays(league, site, folder, site.audience_of(std::nullopt));
    std::size_t shown = 0;
    site.list_replays([&](const Result& result) {
        if (!site.shows_replay(replay_address(result.replay), site.audience_of(std::nullopt))) return true;
        const bool is_there = replays.write(result);
        shown += is_there ? 1 : 0;
        return is_there;
    });
    // Pages come before the links to them, and go after, so a site that is being served has no broken link.
    for (const auto& [address, row] : site.bot_addresses()) folder.write(address, site.bot_page(row));
    folder.write("index.html", site.first_page());
    const std::size_t removed = folder.remove_the_rest();
    for (const auto& [entrant, path] : private_folders) publish_for_entrant(league, site, entrant, path);
    return {site.bot_count(), shown, replays.made, removed, private_folders.size()};
}

} // namespace arena
