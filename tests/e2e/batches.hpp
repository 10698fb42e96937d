#pragma once

#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <map>
#include <sstream>

/// What the tests of batches share.
namespace testing {

inline const Words short_matches{"batch", "8d", "--turns", "2", "--set", "team_size=1", "--timeout", "30000"};
inline const Words to_file{"--out", "out.jsonl"};

/// A bot in a file of its own, which runs this shell code before each answer.
inline std::string bot(const std::string& name, const std::string& code = ":") {
    write_file(name + ".sh", "while read -r line; do case $line in HEALTH=*) " + code + "; echo WAIT;; esac; done\n");
    return name + ".sh";
}

inline Words duel(int games) { return short_matches + Words{bot("a"), bot("b"), "--games", std::to_string(games)}; }

/// The results of these files by their index, which must not repeat.
inline std::map<int, boost::json::value> results_in(const Words& paths) {
    std::map<int, boost::json::value> results;
    for (const std::string& path : paths) {
        std::istringstream file(read_file(path));
        for (std::string line; std::getline(file, line);) {
            const auto result = boost::json::parse(line);
            BOOST_TEST(results.emplace(static_cast<int>(number_at(result, "/index")), result).second);
        }
    }
    return results;
}

inline void check_says(const std::string& text, std::string_view part) {
    BOOST_TEST(contains(text, part), "no '" << part << "' in:\n" << text);
}

} // namespace testing
