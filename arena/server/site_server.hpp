#pragma once

#include "arena/league/league_folder.hpp"

namespace arena {

/// Serves a league's pages and takes its uploads, on a listening socket, until a signal comes. It runs in a process of
/// its own: see `Host`. Throws BadInput.
void serve_site(const LeagueFolder& league, bool sandboxed, int socket);

} // namespace arena
