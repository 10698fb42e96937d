#pragma once

#include "arena/league/league_folder.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// Who may hand in bots to a league's server. The league keeps only a one-way hash of each token, so not even a copy of
/// its folder gives one away. All of it throws BadInput.
class Invitations {
public:
    explicit Invitations(const LeagueFolder& league) : league_(&league) {}

    /// Gives each name a new token, which ends its old one.
    std::vector<std::string> invite(const std::vector<std::string>& names);
    /// As the league's folder has it at this moment.
    std::optional<std::string> holder_of(std::string_view token);

private:
    void refresh();

    const LeagueFolder* league_;
    Stamp stamp_;
    std::map<std::string, std::string> names_by_hash_;
};

} // namespace arena
