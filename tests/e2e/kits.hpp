#pragma once

#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>

#include <map>

namespace testing {

/// The file to edit in each language's kit.
inline const std::map<std::string, std::string> starters{
    {"perl", "bot.pl"}, {"python", "bot.py"}, {"cpp", "bot.cpp"}, {"js", "bot.js"}};

/// Makes a kit in the folder `language`, and puts a bot of tests/e2e/kit_probes in place of the starter.
inline void make_probe(const std::string& game, const std::string& language, const std::string& probe) {
    BOOST_REQUIRE_EQUAL(run_arena({"new", game, language, language}).code, 0);
    const std::filesystem::path starter = std::filesystem::path(language) / starters.at(language);
    write_file(starter, read_file(ARENA_SOURCE_DIR "/tests/e2e/kit_probes/" + probe + starter.extension().string()));
    if (std::filesystem::exists(language + "/build")) BOOST_TEST(run({language + "/build"}).err == "");
}

} // namespace testing
