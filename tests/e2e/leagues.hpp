#pragma once

#include "tests/e2e/batches.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <numeric>

/// What the tests of leagues share. The league is in the folder `l`.
namespace testing {

inline Finished league(const Words& words) { return run_arena(Words{"league"} + words); }

inline std::string done(const Words& words) {
    const Finished finished = league(words);
    BOOST_TEST_REQUIRE(finished.code == 0, finished.err);
    return finished.out;
}

inline void new_8d(const Words& flags = {}) {
    done(Words{"new", "l", "8d", "--turns", "2", "--set", "team_size=1", "--timeout", "30000"} + flags);
}

/// A game in which the bot that says the higher number wins.
inline void new_game_of_numbers(const Words& flags = {}) {
    write_file("numbers/referee.sh", "read -r start\n"
                                     "printf '###Input 0\\nGO\\n###Output 0 1\\n'; read -r a\n"
                                     "printf '###Input 1\\nGO\\n###Output 1 1\\n'; read -r b\n"
                                     "if [ \"$a\" -gt \"$b\" ]; then echo '###End 0 1'\n"
                                     "elif [ \"$a\" -lt \"$b\" ]; then echo '###End 1 0'; else echo '###End 01'; fi\n");
    write_file("numbers/numbers.game.toml", "protocol = \"brutaltester-old\"\nreferee = \"referee.sh\"\n");
    done(Words{"new", "l", "numbers/numbers.game.toml", "--timeout", "30000"} + flags);
}

inline std::string number_bot(const std::string& file, const std::string& number) {
    write_file(file, "read -r go; echo " + number + "\n");
    return file;
}

/// "name:value" for each row, in the order of the standings or of the names.
inline std::string rows_of(const std::string& key, bool by_name = true, const std::string& folder = "l") {
    Words rows;
    const auto standings = arena_json({"league", "show", folder});
    for (const auto& row : standings.at("standings").as_array())
        rows.push_back(fmt::format("{}:{} ", text_at(row, "/name"), boost::json::serialize(row.at(key))));
    if (by_name) std::ranges::sort(rows);
    return std::accumulate(rows.begin(), rows.end(), std::string());
}

inline Words files_below(const std::filesystem::path& folder, std::string_view extension = {}) {
    Words files;
    if (!std::filesystem::exists(folder)) return files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (entry.is_regular_file() && entry.path().string().ends_with(extension)) files.push_back(entry.path());
    return files;
}

} // namespace testing
