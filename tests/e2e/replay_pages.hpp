#pragma once

#include "tests/e2e/browser.hpp"

#include <algorithm>
#include <sstream>

/// Pages of real matches, for the tests that open them.
namespace testing::replay_pages {

struct Page {
    std::string file;
    boost::json::value result;
    std::vector<boost::json::value> events;

    std::int64_t turns() const { return result.at("turns").as_int64(); }
    /// The last of a kind, which must be there.
    const boost::json::value& event(const std::string& kind) const {
        const auto found = std::find_if(events.rbegin(), events.rend(),
                                        [&](const boost::json::value& each) { return text_at(each, "/kind") == kind; });
        BOOST_REQUIRE_MESSAGE(found != events.rend(), file << " has no " << kind);
        return *found;
    }
};

inline void write_page(const std::string& replay, const std::string& file, const Words& flags = {}) {
    const Finished done = run_arena(Words{"replay", replay, "--html", file} + flags);
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
}

inline Page page_of(const std::string& name, const Words& match) {
    const std::string replay = name + ".replay";
    Page page{name + ".html",
              arena_json(Words{"play"} + match + Words{"--seed", "7", "--timeout", "0", "--record", replay})};
    write_page(replay, page.file);
    std::istringstream lines(run_arena({"replay", replay, "--events"}).out);
    for (std::string line; std::getline(lines, line);) page.events.push_back(boost::json::parse(line));
    return page;
}

inline std::int64_t whole_at(const boost::json::value& value, std::string_view key) { return value.at(key).as_int64(); }

/// Options for `Browser::open`.
inline boost::json::object screen(bool phone) {
    return {{"phone", phone}, {"size", phone ? boost::json::array{360, 700} : boost::json::array{1280, 800}}};
}

inline void go_to(Browser& browser, std::int64_t turn) {
    browser.step({{"read", fmt::format("location.hash = 'turn={}'", turn)}});
    browser.await_turn(turn);
}

} // namespace testing::replay_pages
