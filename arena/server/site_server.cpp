#include "arena/server/site_server.hpp"

#include "arena/league/invitations.hpp"
#include "arena/league/low_priority.hpp"
#include "arena/process/signals.hpp"
#include "arena/server/live_site.hpp"
#include "arena/server/route.hpp"
#include "arena/server/upload_desk.hpp"
#include "arena/server/uploads.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace arena {
namespace {

HttpAnswer not_found() {
    return HttpAnswer::saying(404, "There is no such page. A link may have been replaced, or a replay removed.");
}

HttpAnswer with_header(HttpAnswer answer, std::string name, std::string value) {
    answer.headers.emplace_back(std::move(name), std::move(value));
    return answer;
}

class SiteServer {
public:
    SiteServer(const LeagueFolder& league, bool sandboxed)
        : league_(&league), invitations_(league), desk_(league, sandboxed), site_(league, pages_) {}

    HttpReaction react_to(const HttpRequest& request) {
        const std::optional<Route> route = route_of(request.target);
        const std::optional<std::string> entrant =
            route && route->token ? invitations_.holder_of(*route->token) : std::nullopt;
        if (!route || (route->token && !entrant)) return not_found();
        if (request.method == "PUT")
            return entrant ? desk_.receive(*entrant, route->address, request.length) : not_found();
        if (request.method != "GET")
            return with_header(HttpAnswer::saying(405, "Only GET, HEAD and PUT are known."), "Allow", "GET, HEAD, PUT");
        // The address is relative, as are all on the pages, so a proxy may put any path in front.
        if (route->lacks_slash)
            return with_header(HttpAnswer::saying(308, "The link ends with a slash."), "Location", *route->token + '/');
        return page_at(route->address.empty() ? "index.html" : route->address, entrant);
    }

private:
    HttpReaction page_at(const std::string& address, const std::optional<std::string>& entrant) {
        const std::shared_ptr<const LiveSite::Edition> edition = site_.latest();
        if (const std::optional<std::filesystem::path> replay = site_.replays().find(address)) {
            const Audience audience = edition->site.audience_of(entrant);
            if (!stamp_of(*replay) || !edition->site.shows_replay(address, audience)) return not_found();
            const std::string key =
                fmt::format("{} {}", address, std::vector(audience.own.begin(), audience.own.end()));
            if (std::optional<HttpAnswer> kept = pages_.find(key)) return *kept;
            const auto make = [=] { return edition->site.replay_page(*replay, audience); };
            return HttpJob{HttpJob::Lane::replays, [this, key, make] { return pages_.find_or_make(key, make); }};
        }
        if (entrant && address == "index.html")
            return HttpJob{HttpJob::Lane::pages, [this, entrant] { return entrant_page(*entrant); }};
        if (entrant) return not_found();
        if (address == "index.html") return edition->first_page;
        if (address == "standings.json") return edition->standings;
        const auto bot = edition->site.bot_addresses().find(address);
        if (bot == edition->site.bot_addresses().end()) return not_found();
        return HttpJob{HttpJob::Lane::pages,
                       [this, edition, row = bot->second] { return pages_.answer_with(edition->site.bot_page(row)); }};
    }

    /// An upload goes only after its outcome is stored, and the page reads that later, so it never lacks both.
    HttpAnswer entrant_page(const std::string& entrant) {
        std::vector<LeagueSite::Pending> pending;
        for (const Upload& upload : stored_uploads(*league_))
            if (upload.entrant == entrant) pending.push_back({upload.file, upload.at, upload.stage});
        std::ranges::reverse(pending);
        return pages_.answer_with(site_.latest()->site.entrant_page(entrant, pending, desk_.refusal()));
    }

    const LeagueFolder* league_;
    Invitations invitations_;
    UploadDesk desk_;
    PageStore pages_;
    LiveSite site_;
};

} // namespace

void serve_site(const LeagueFolder& league, bool sandboxed, int socket) {
    catch_signals();
    give_way_to_matches();
    SiteServer server(league, sandboxed);
    serve_http(socket, [&](const HttpRequest& request) { return server.react_to(request); });
}

} // namespace arena
