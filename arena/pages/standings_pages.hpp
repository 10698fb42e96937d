#pragma once

#include "arena/match/result.hpp"
#include "arena/standings/standings.hpp"
#include "support/json.hpp"

namespace arena {

/// The pages that show standings. They hold no command and no line of standard error, since they are made to be shared.
class StandingsPages {
public:
    /// `title` names the league or the results. With `linked`, each bot has a page.
    StandingsPages(const Standings& standings, std::string title, bool linked);

    /// Lists a match, whose page is at that address within the site. They are listed in the order of the calls.
    void add_replay(const Result& result, const std::string& address);

    std::string first_page() const;
    /// Of that row of the standings. It belongs at `bot_address`.
    std::string bot_page(std::size_t row) const;

private:
    std::string title_;
    json::object site_;
    std::map<std::string, json::array> replays_by_bot_;
};

/// Within a site. Any name gives a plain file name of its own, also where letter case does not count.
std::string bot_address(std::string_view name);
std::string replay_address(std::string_view path);

} // namespace arena
