#pragma once

#include "arena/standings/standings.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace arena {

/// Where the results that are being looked at are to be read.
struct StoredResults {
    std::function<std::vector<std::string>()> paths;
    worlds::FindRules find_rules;
    std::filesystem::path root; ///< Where their commands and replays start. Empty: the current folder.
    bool is_league = false;
    std::vector<std::string> where;
    std::map<std::string, int> open_files; ///< As in a `Report`.
    std::string caveat;                    ///< Says what they lack, if anything.
};

/// The matches in which one bot did badly. Each result has the hashes of all files that its bots were known to read.
struct Setbacks {
    struct Latest {
        static constexpr std::size_t most = 500;
        std::int64_t count = 0;
        std::deque<Result> results; ///< The newest first.
    };

    Latest losses;
    Latest faults;
    Standings::Worst worst;
    std::vector<Result> of_worst_seeds; ///< For each of those seeds, its worst match.
};

/// Reads the results as they are now. `check_stop` is called all the time, and may throw. Throws BadInput.
Setbacks find_setbacks(const StoredResults& stored, const std::string& bot, const std::function<void()>& check_stop);

/// The best of its seats' places.
int place_of(const std::string& bot, const Result& result);

} // namespace arena
