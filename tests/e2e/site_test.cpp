// `arena report --html` and `arena league publish`.

#include "tests/e2e/browser.hpp"
#include "tests/e2e/game_files.hpp"

using namespace testing;
namespace fs = std::filesystem;
namespace json = boost::json;

namespace {

std::string succeeds(const Words& arguments) {
    const Finished done = run_arena(arguments);
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
    return done.out + done.err;
}

/// A league of a game that the higher number wins. Two of its names differ only in their case.
void make_league(int games) {
    const std::string game = game_with(R"(<STDIN>;
        print qq({"ask": [{"player": 0, "send": "go\\n"}, {"player": 1, "send": "go\\n"}]}\n);
        @said = <STDIN> =~ /\["(\d)\W/g;
        print qq({"end": "said", "scores": [$said[0], $said[1]]}\n);)",
                                       "players = [2, 2]\n");
    succeeds({"league", "new", "club", game, "--timeout", "30000", "--seed", "1"});
    int number = 0;
    for (const std::string name : {"ann", "Ann", markup}) {
        const std::string file = fmt::format("{}.sh", ++number);
        write_file(file, saying(std::to_string(number), "echo '[PDATA] secret = 4' >&2"));
        succeeds({"league", "add", "club", file, "--name", name});
    }
    succeeds({"league", "run", "club", "--games", std::to_string(games), "-j", "1", "--json"});
}

std::vector<fs::path> files_in(const std::string& folder) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        if (entry.is_regular_file()) files.push_back(entry.path());
    return files;
}

void expect_standings(Browser& browser, const json::value& standings) {
    Words names;
    Words ratings;
    Words games;
    for (const json::value& row : standings.at("standings").as_array()) {
        names.push_back(text_at(row, "/name"));
        ratings.push_back(fmt::format("{:+}", std::lround(number_at(row, "/elo"))));
        games.push_back(with_commas(number_at(row, "/games")));
    }
    browser.expect_texts("#standings td.name", names);
    browser.expect_texts("#standings td:nth-child(3)", ratings);
    browser.expect_texts("#standings td:nth-child(7)", games);
    browser.expect_texts("#matrix tbody tr:first-child td:nth-child(3)", {"100"});
    browser.step({{"until", "document.querySelectorAll('#history polyline').length === 3"}});
    browser.expect("document.images.length", 0);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(site, Scratch)

BOOST_AUTO_TEST_CASE(the_site_shows_the_standings_and_leads_to_each_bot_and_replay,
                     *boost::unit_test::precondition(chromium_is_there)) {
    make_league(18);
    const json::value standings = arena_json({"league", "show", "club"});
    succeeds({"league", "publish", "club", "site", "--with-stderr"});
    succeeds({"league", "publish", "club", "plain"});
    succeeds({"report", files_in("club/results").at(0), "--html", "report.html", "--by", "turns"});

    Browser browser;
    browser.open("report.html", {{"phone", true}, {"size", {360, 700}}});
    expect_standings(browser, standings);
    browser.expect("document.documentElement.scrollWidth", 360);
    browser.expect_within("#groups", "18");

    browser.open("site/index.html");
    expect_standings(browser, standings);
    browser.expect("document.querySelectorAll('#replays a').length", files_in("club/replays").size());
    browser.click("#standings a");
    browser.step({{"until", "document.querySelector('#figures')"}});
    browser.expect_texts("h1", {markup});
    browser.expect_within("#metrics", "secret");
    browser.click("#against a");
    browser.step({{"until", "document.querySelector('h1').textContent === 'Ann'"}});
    browser.click("#replays a");
    browser.await_turn(1);
    browser.expect_within("#players", "Ann");
    browser.click("#home");
    browser.step({{"until", "document.querySelector('#standings')"}});

    browser.open("plain/bots/ann.html");
    browser.expect_texts("h1", {"ann"});
    browser.expect_within("main", "secret", false);
    browser.finish();
}

BOOST_AUTO_TEST_CASE(publishing_again_makes_only_what_is_new_and_removes_only_its_own_pages) {
    make_league(4);
    const Words publish{"league", "publish", "club", "site"};
    write_file("site/index.html", "mine");
    BOOST_TEST(contains(refusal_of(publish), "index.html is not a page that the arena wrote"));
    BOOST_TEST(files_in("site").size() == 1U);
    fs::rename("site/index.html", "site/about.html");
    BOOST_TEST(contains(succeeds(publish), "Bots: 3. Replays: 4, of which new: 4. Old pages removed: 0."));
    BOOST_TEST(files_in("site/bots").size() == 3U);
    BOOST_TEST(contains(succeeds(publish), "Replays: 4, of which new: 0."));
    BOOST_TEST(contains(succeeds(publish + Words{"--no-stderr"}), "Replays: 4, of which new: 0."));
    BOOST_TEST(contains(succeeds(publish + Words{"--with-stderr"}), "Replays: 4, of which new: 4."));

    const std::vector<fs::path> replays = files_in("club/replays");
    succeeds({"replay", replays[0], "--html", "site/replays/favourite.html"});
    succeeds({"replay", replays[0], "--html", "outside.html"});
    write_file("site/.arena-pages", read_file("site/.arena-pages") + "replays/../../outside.html \n");
    fs::remove(replays[0]);
    write_file(replays[1], "damaged");
    const std::string said = succeeds(publish + Words{"--with-stderr"});
    BOOST_TEST(contains(said, "Replays: 2, of which new: 0. Old pages removed: 2."));
    BOOST_TEST(contains(said, "a replay is left out"));
    BOOST_TEST(files_in("site/replays").size() == 3U);
    for (const char* kept : {"site/about.html", "site/replays/favourite.html", "outside.html"})
        BOOST_TEST(fs::exists(kept), kept);
}

BOOST_AUTO_TEST_SUITE_END()
