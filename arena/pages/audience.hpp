#pragma once

#include "arena/standings/standings.hpp"
#include "worlds/rules.hpp"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace arena {

/// Who a page is for. What a bot did is for everyone. Its standard error, marks and metrics, and the text of its
/// faults, are for its author.
struct Audience {
    bool wrote_all = false;    ///< As in a league of one author's own bots.
    std::set<std::string> own; ///< Otherwise, the names of the bots that are theirs.

    bool wrote(const std::string& bot) const { return wrote_all || own.contains(bot); }
};

/// Less all commands, and all that only a bot's author may see. Warnings that quote a referee or a flag are reworded.
Standings for_everyone(Standings standings, const worlds::Rules& rules);

/// Takes the folders of this machine out of a text, such as a compiler's or a traceback's.
class HostPaths {
public:
    /// It also knows the current, home and temporary folders, and the cache.
    explicit HostPaths(const std::filesystem::path& league);

    std::string hidden_in(std::string_view text) const;

private:
    std::vector<std::string> folders_; ///< One within another comes before it.
};

} // namespace arena
