#pragma once

#include "arena/batch/progress.hpp"
#include "arena/browse/setbacks.hpp"
#include "arena/results/results_file.hpp"
#include "tui/standings/facts.hpp"

#include <functional>
#include <optional>
#include <string>

namespace arena {

struct LiveViewOptions {
    bool wanted = false; ///< If not, there is only a plain line now and then.
    std::string kind;
    std::string title;
    std::string settings;
    ResultsFile* file = nullptr; ///< That of the run, if it has one.
    /// If they are set, the user can look into each bot's matches. With no `paths`, they are just this run's.
    std::optional<StoredResults> results;
    /// Whether the view stays after the last match, for a user who is doing that.
    bool may_stay = true;
    /// If it is set, what it returns takes the place of the standings.
    std::function<tui::standings::Panel()> own_panel;
};

/// The live view if standard output is a terminal that can show it, and otherwise a bar or lines on standard error.
MakeListener listener_for(LiveViewOptions options);

} // namespace arena
