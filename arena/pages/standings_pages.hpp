#pragma once

#include "arena/match/result.hpp"
#include "arena/standings/standings.hpp"
#include "support/json.hpp"

#include <set>

namespace arena {

/// The pages that show standings. They hold no command and no line of standard error, since they are made to be shared.
class StandingsPages {
public:
    /// `title` names the league or the results. With `linked`, each bot has a page.
    StandingsPages(const Standings& standings, std::string title, bool linked);

    /// Lists a match, whose page is at that address within the site. They are listed in the order of the calls.
    /// One that is not public is only on its entrants' pages.
    void add_replay(const Result& result, const std::string& address, bool is_public);

    /// Has the pages follow their server.
    void make_live() { site_["live"] = true; }

    std::string first_page() const;
    /// Of that row of the standings. It belongs at `bot_address`.
    std::string bot_page(std::size_t row) const;
    /// For the author of the bots that are named `own`, with what is for them alone. Its replays lie beside it, at the
    /// addresses that they have in the site.
    std::string entrant_page(const std::set<std::string>& own, json::object entrant) const;

private:
    std::string document(std::string_view title, json::object data) const;

    std::string title_;
    json::object site_;
    json::array all_replays_;
    std::map<std::string, json::array> replays_by_bot_;
};

/// Any name gives one of its own, also where letter case does not count.
std::string plain_file_name(std::string_view name);
/// Within a site.
std::string bot_address(std::string_view name);
/// It does not give away the name of the run, from which its seeds follow.
std::string replay_address(std::string_view path);

} // namespace arena
