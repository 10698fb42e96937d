// Pages whose download stopped early.

#include "tests/e2e/replay_pages.hpp"

using namespace testing;
using namespace testing::replay_pages;

namespace {

/// All the words on the screen, among them those that a style puts first.
const char* const words = "getComputedStyle(document.documentElement, '::before').content + document.body.innerText";

void open_cut(Browser& browser, const std::string& page, std::size_t size) {
    const std::string file = fmt::format("cut-{}.html", size);
    write_file(file, page.substr(0, size));
    browser.open(file + "#turn=9999",
                 {{"until", fmt::format("document.readyState === 'complete' && ({}).includes('cut short')", words)}});
}

void expect_words(Browser& browser, const std::string& part, bool wanted = true) {
    browser.read(words, [=](const boost::json::value& found) {
        BOOST_TEST(contains(found.as_string(), part) == wanted, part << " in " << found.as_string());
    });
}

/// Cuts it in each thing that comes before its turns.
void expect_notice_and_title(Browser& browser, const std::string& page, const std::string& title) {
    for (const char* mark : {", or is still", "<meta charset", "default-src", "</title>"})
        open_cut(browser, page, page.find(mark));
    for (const char* mark : {"</noscript>", "--player-0", "\"imports\"", "web/common/dom.js\": ", "main.js\";",
                             "<script type=\"text/plain\"", "id=\"data\">"}) {
        open_cut(browser, page, page.find(mark, page.find("<h1")) + 12);
        browser.await(fmt::format("document.body.innerText.includes(`{}`)", title));
    }
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_page_cut, Scratch)

BOOST_AUTO_TEST_CASE(a_page_that_was_cut_short_says_so_and_shows_what_is_left,
                     *boost::unit_test::precondition(chromium_is_there)) {
    const Page botwar = page_of("botwar", {"botwar", "@swarm", "--turns", "300"});
    const std::string page = read_file(botwar.file);
    BOOST_REQUIRE(occurrences(page, R"(class="part")") > 1U);
    Browser browser;
    browser.open(botwar.file + "#turn=300");
    expect_words(browser, "cut short", false);
    expect_notice_and_title(browser, page, "Botwar: swarm");

    const std::size_t first_part = page.find(R"(class="part")");
    for (const std::size_t size : {first_part, first_part + 13, first_part + 113}) {
        open_cut(browser, page, size);
        browser.await("document.querySelector('#chart .line')");
        expect_words(browser, "None of its turns is left");
        expect_words(browser, "after 300 turns");
    }
    const std::size_t last_part = page.rfind(R"(class="part")");
    for (const std::size_t size : {last_part, last_part + 13, last_part + 113, page.rfind("</script>") - 4}) {
        open_cut(browser, page, size);
        browser.await("document.body.dataset.turn > 0 && document.body.dataset.turn < 300");
        browser.expect("document.querySelector('#loss').innerText.endsWith("
                       "`It ends at turn ${document.body.dataset.turn} of 300.`)",
                       true);
        browser.press({"Home"});
        browser.await_turn(0);
    }

    arena_json({"batch", "8d", "@hunter", "@builder", "--games", "2", "--turns", "5", "--timeout", "0", "--out",
                "results.jsonl"});
    run_arena({"report", "results.jsonl", "--html", "report.html"});
    const std::string report = read_file("report.html");
    browser.open("report.html");
    expect_words(browser, "cut short", false);
    open_cut(browser, report, report.size() - 40);
    browser.await("document.body.innerText.includes('Only its title is left')");
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
