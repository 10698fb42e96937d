#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/pages/audience.hpp"
#include "arena/pages/standings_pages.hpp"

#include <map>
#include <optional>
#include <set>

namespace arena {

/// A league as it was at one moment, and its pages. `publish` writes them and the server sends them. Once its replays
/// are listed, any thread may ask for pages. All of it throws BadInput.
class LeagueSite {
public:
    struct Options {
        bool with_stderr = false; ///< Whether everyone sees what is otherwise for a bot's author.
        bool live = false;        ///< Whether the pages ask their server for news.
    };
    /// A file that has been handed in, and has no outcome yet.
    struct Pending {
        std::string file;
        std::string at;
        std::string stage;
    };

    /// Reads all results. `replays` are those of `replays_in` that can be shown.
    LeagueSite(const LeagueFolder& league, std::set<std::string> replays, Options options);

    /// The matches that have one of those replays, newest first.
    const std::vector<Result>& recorded() const { return recorded_; }
    /// Whether the audience may open the replay at this address. All solvers get the same cases, so a rival could
    /// copy the answers in a contest's.
    bool shows_replay(const std::string& address, const Audience& audience) const;
    /// Lists on the pages those of them that pass.
    void list_replays(const std::function<bool(const Result&)>& passes);

    std::size_t bot_count() const { return standings_.rows.size(); }
    std::string first_page() const { return pages_->first_page(); }
    /// The row of each bot, by the address of its page.
    const std::map<std::string, std::size_t>& bot_addresses() const { return bot_addresses_; }
    std::string bot_page(std::size_t row) const { return pages_->bot_page(row); }
    /// That of `league show --json`, for everyone.
    const std::string& standings_json() const { return standings_json_; }

    /// The names of all who have handed in something of their own.
    std::set<std::string> entrants() const;
    /// For no entrant, that of the public site.
    Audience audience_of(const std::optional<std::string>& entrant) const;
    /// Its attempts are read anew. A live one has a form, unless there is a `refusal` of all uploads.
    std::string entrant_page(const std::string& entrant, const std::vector<Pending>& pending = {},
                             const std::string& refusal = {}) const;
    /// It belongs in replays/, beside the first page or an entrant's.
    std::string replay_page(const std::filesystem::path& replay, const Audience& audience) const;

private:
    void keep_few_of_each_solver();

    const LeagueFolder* league_;
    Options options_;
    HostPaths host_paths_;
    std::vector<Entry> entries_;
    std::vector<Result> recorded_;
    bool is_contest_ = false;
    std::map<std::string, std::string> solvers_by_address_;
    Standings standings_; ///< With all that is private.
    std::string standings_json_;
    std::optional<StandingsPages> pages_;
    std::map<std::string, std::size_t> bot_addresses_;
};

/// The paths of a league's replay files, as its results have them.
std::set<std::string> replays_in(const LeagueFolder& league);

} // namespace arena
