// The view of a replay's page that moves with a piece.

#include "tests/e2e/replay_pages.hpp"

using namespace testing;
using namespace testing::replay_pages;
namespace json = boost::json;

namespace {

/// The only ship sails east, far from its shipyard, and is gone in turn 32, when it becomes a dropoff.
Page page_of_voyage() {
    const std::string sailor = "echo one; echo g; yes 'm 0 e' | head -30; echo c 0; yes ''";
    return page_of("voyage", Words{"halite", sailor} + Words(3, "echo idle; yes ''") +
                                 Words{"--name", "one", "--turns", "50", "--set", "width=64", "--set", "height=64"});
}

const char* const camera = "document.querySelector('#board').dataset.grid";

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_page_view, Scratch)

BOOST_AUTO_TEST_CASE(the_close_up_stays_with_its_piece, *boost::unit_test::precondition(chromium_is_there)) {
    const Page page = page_of_voyage();
    BOOST_REQUIRE(whole_at(page.event("dropoff"), "turn") == 32);
    const auto remember = [](Browser& browser) { browser.step({{"read", fmt::format("window.before = {}", camera)}}); };
    const std::string stayed = fmt::format("{} === before", camera);
    Browser browser;
    for (const bool phone : {true, false}) {
        browser.open(page.file + "#turn=31&piece=0&view=close-up", screen(phone));
        browser.expect_within("#followed", "one ship 0");
        remember(browser);
        for (const int turn : {32, 45}) {
            go_to(browser, turn);
            browser.expect(stayed, true);
            browser.expect_within("#facts", "gone\nsince turn 32");
        }
        go_to(browser, 0);
        browser.expect_within("#facts", "not yet on the board");

        go_to(browser, 10);
        remember(browser);
        browser.drag("#board", 30, 20);
        browser.expect(stayed, false);
        remember(browser);
        go_to(browser, 15);
        browser.expect("[" + stayed + ", document.querySelector('#refollow').hidden]", json::array{false, true});

        for (int count = 0; count < 3; ++count) browser.drag("#board", 160, 0);
        remember(browser);
        go_to(browser, 10);
        browser.expect("[" + stayed + ", document.querySelector('#refollow').hidden]", json::array{true, false});
        browser.click("#refollow");
        browser.await("document.querySelector('#refollow').hidden");
        browser.expect(stayed, false);
    }

    // Whoever opens the address later finds the place too, also where the piece was last in an earlier part.
    const Page botwar = page_of("botwar", {"botwar", "@swarm", "--turns", "300"});
    BOOST_REQUIRE(occurrences(read_file(botwar.file), R"(class="part")") > 1U);
    const json::value& decay =
        *std::ranges::find(botwar.events, "decay", [](const json::value& each) { return text_at(each, "/kind"); });
    browser.open(fmt::format("{}#turn=300&piece={}", botwar.file, whole_at(decay, "bot")));
    browser.expect_within("#facts", fmt::format("gone\nsince turn {};", whole_at(decay, "turn")));
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
