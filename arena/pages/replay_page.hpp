// Pages for a browser. This folder gives viewer/ what to show: `page_of_replay` plays a recording, and
// standings_pages.hpp turns standings into the pages of a site. Each page is one string, for `write_page`.

#pragma once

#include "arena/pages/audience.hpp"
#include "arena/replay/recording.hpp"

namespace arena {

struct ReplayPageOptions {
    bool with_stderr = true;
    /// Of a league's page. It holds not even the reason for a fault of a bot that is not theirs.
    Audience audience{.wrote_all = true};
    const HostPaths* host_paths = nullptr; ///< If it is set, they are hidden.
    std::string home;                      ///< The address of the site that it is part of, if any.
};

/// Throws BadInput if the recording does not play, or is too long for a page.
std::string page_of_replay(const Recording& recording, const ReplayPageOptions& options);

} // namespace arena
