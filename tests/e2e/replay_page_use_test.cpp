// A reader at a replay's page: with a finger on a phone, and with the mouse and the keys at a desk.

#include "tests/e2e/game_files.hpp"
#include "tests/e2e/replay_pages.hpp"

using namespace testing;
using namespace testing::replay_pages;
namespace json = boost::json;

namespace {

/// A0 kills B1 in turn 1, and takes its cell in turn 2. It logs much more than a pane holds.
Page page_of_killing() {
    write_file("near.toml", "[[bots]]\nteam = 0\nat = [0,1,1,1,1,1,1,1]\n"
                            "[[bots]]\nteam = 1\nat = [1,1,1,1,1,1,1,1]\nhealth = 1\n"
                            "[[bots]]\nteam = 1\nat = [2,2,2,2,2,2,2,2]\n");
    write_file("killer.pl", R"($| = 1; @plan = ('ATTACK I+', 'MOVE I+');
        while (<STDIN>) { /^HEALTH/ or next; print STDERR "thinking\n" x 30; print shift(@plan) // 'WAIT', "\n" })");
    return page_of("killing", {"8d", "killer.pl", "yes WAIT", "--map", "near.toml", "--set", "fill=0", "--turns", "9"});
}

/// Whether each element that matches has all its text inside its box, and does not reach out of the window.
void expect_uncut(Browser& browser, const std::string& selector) {
    browser.expect("[...document.querySelectorAll(`" + selector +
                       "`)].every(each => each.scrollWidth <= each.clientWidth && "
                       "each.getBoundingClientRect().right <= innerWidth)",
                   true);
}

/// The pointer must find A0 and B1 on about as much of the board, which it does not if one hides the other.
void expect_bots_to_be_found(Browser& browser) {
    browser.expect(R"((board => {
        const box = board.getBoundingClientRect(), hits = {};
        for (let clientX = box.left; clientX < box.right; clientX += 8)
            for (let clientY = box.top; clientY < box.bottom; clientY += 8) {
                board.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
                const name = document.querySelector("#tip b")?.textContent.slice(0, 2);
                hits[name] = (hits[name] ?? 0) + 1;
            }
        return hits.A0 > 0.7 * hits.B1 && hits.B1 > 0.7 * hits.A0;
    })(document.querySelector("#board")))",
                   true);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_page_use, Scratch)

BOOST_AUTO_TEST_CASE(a_finger_that_scrolls_seeks_nothing, *boost::unit_test::precondition(chromium_is_there)) {
    const Page page = page_of("8d", {"8d", "@hunter", "@builder", "--turns", "40"});
    Browser browser;
    for (const char* start : {"#chart", "#board", "#players", "#events-card header", "#slider"}) {
        browser.open(page.file + "#turn=30", screen(true));
        browser.await("location.hash.includes('&')");
        browser.step({{"read", "window.shared = location.hash, addEventListener('touchstart', () => "
                               "(window.began = scrollY))"}});
        browser.drag(start, 12, contains(start, "events") ? 150 : -150);
        browser.await("scrollY !== began");
        browser.expect("[document.querySelector('#turn').value, location.hash === shared]", json::array{"30", true});
    }
    browser.click("#chart");
    browser.await(
        "document.body.dataset.turn < 25 && location.hash.startsWith(`#turn=${document.body.dataset.turn}&`)");
    browser.drag("#chart", -170, 10);
    browser.await_turn(0);
    browser.drag("#slider", 175, 0);
    browser.await_turn(page.turns());
    browser.finish();
}

BOOST_AUTO_TEST_CASE(names_and_cargoes_can_be_told_apart_on_any_screen,
                     *boost::unit_test::precondition(chromium_is_there)) {
    const Words names{"my_halite_bot_v10", "my_halite_bot_v11", "averyveryverylongname1withoutanybreakinit",
                      "averyveryverylongname2withoutanybreakinit"};
    Words match{"halite", "--turns", "70", "--set", "width=64", "--set", "height=64"};
    for (const std::string& name : names) match = match + Words{"@miner", "--name", name};
    const Page page = page_of("halite", match);
    Browser browser;
    for (const bool phone : {true, false}) {
        browser.open(page.file + "#turn=70", screen(phone));
        browser.expect_texts("#players .name > span:first-of-type", names);
        browser.click("#players tbody tr:nth-child(3)");
        browser.expect_within("#followed", names[2] + " shipyard");
        expect_uncut(browser, "#players-card, #players .name, #followed");
        // For nearly empty and for nearly full ships: whether their middles have their players' colours.
        browser.expect(R"((async () => {
            const [{ unpack }, { Recording }, { channels }] = await Promise.all(
                ["common/data", "replay/recording", "common/theme"].map((name) => import(`web/${name}.js`)));
            const { pieces } = await new Recording(await unpack(document.querySelector("#data"))).frameAt(70);
            const board = document.querySelector("#board"), [left, top, side] = board.dataset.grid.split(" ").map(Number);
            const { data, width } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
            const isFilled = ({ x, y, player }) => {
                const [across, down] = [left + (x + 0.5) * side, top + (y + 0.5) * side].map((at) => Math.floor(at * devicePixelRatio));
                return channels(`player-${player}`).every((wanted, index) => Math.abs(data[4 * (down * width + across) + index] - wanted) < 30);
            };
            const ships = [...pieces.values()].filter(({ look }) => look.full);
            return [ships.filter(({ numbers }) => numbers[0] < 200), ships.filter(({ numbers }) => numbers[0] > 800)]
                .map((some) => [...new Set(some.map(isFilled))].join());
        })())",
                       json::array{"false", "true"});
    }
    browser.finish();
}

BOOST_AUTO_TEST_CASE(a_victim_and_what_a_bot_was_sent_stay_in_sight,
                     *boost::unit_test::precondition(chromium_is_there)) {
    const Page page = page_of_killing();
    Browser browser;
    for (const bool phone : {true, false}) {
        browser.open(page.file + "#turn=4&piece=0&view=overview", screen(phone));
        browser.expect_within("#facts", "I1 J1");
        expect_bots_to_be_found(browser);
        browser.press({"v"});
        expect_bots_to_be_found(browser);
        browser.expect(R"(["#messages pre", "#log pre"].map((selector) => {
            const [pane, text] = ["#followed-body", selector].map((each) => document.querySelector(each).getBoundingClientRect());
            return text.top + 15 < pane.bottom;
        }))",
                       json::array{true, true});
    }
    browser.finish();
}

BOOST_AUTO_TEST_CASE(a_click_on_an_event_follows_whom_it_is_about, *boost::unit_test::precondition(chromium_is_there)) {
    const Page killing = page_of_killing();
    const Page botwar = page_of("botwar", {"botwar", "@swarm", "--turns", "90"});
    const json::value& decay = botwar.event("decay");
    const Page sums = page_of("sums", {sums_game(), saying("1"), saying("cheat"), "--name", "one", "--name", "two"});
    Browser browser;
    const auto choose = [&](const std::string& text) {
        browser.step({{"click", "[...document.querySelectorAll('#events li')].find(line => line.innerText.includes(`" +
                                    text + "`))"}});
    };
    for (const bool phone : {true, false}) {
        for (const char* text : {"B1 dies", "A0 hits B1"}) {
            browser.open(killing.file + "#turn=9&piece=2", screen(phone));
            choose(text);
            browser.await("location.hash.startsWith('#turn=1&seat=1&piece=1&view')");
            browser.expect_within("#followed", "B1");
        }
        browser.open(fmt::format("{}#turn={}", botwar.file, whole_at(decay, "turn")), screen(phone));
        browser.click("#event-tabs button:last-child");
        choose(text_at(decay, "/text"));
        browser.await(fmt::format("location.hash.includes('&piece={}&')", whole_at(decay, "bot")));
        browser.expect_within("#facts", fmt::format("gone\nsince turn {};", whole_at(decay, "turn")));
    }
    browser.open(sums.file + "#turn=3");
    choose("it cheats");
    browser.expect_within("#followed", "two");
    browser.finish();
}

BOOST_AUTO_TEST_CASE(tab_follows_and_the_address_says_what_is_shown,
                     *boost::unit_test::precondition(chromium_is_there)) {
    const Page page = page_of_killing();
    Browser browser;
    browser.open(page.file + "#turn=0&piece=0");
    int seat = 0;
    const auto expect_tab_to_follow = [&] {
        browser.press({"Tab"});
        browser.expect_within("#followed", std::array{"A0", "B1", "B2"}[++seat % 3]);
    };
    for (const Words& keys : {Words{"g", "3", "Enter"}, Words{"g", "Escape"}, Words{"g", "2"}, Words{"?", "Escape"}}) {
        browser.press(keys);
        expect_tab_to_follow();
    }
    browser.await_turn(2);
    for (const char* control : {"#forward", "#slider", "#chart", "#event-tabs button"}) {
        browser.click(control);
        expect_tab_to_follow();
    }
    browser.press({"Escape", "Tab", "Tab"});
    browser.expect_within("#followed", "B2");
    browser.expect("document.activeElement.matches('button, input, select, ol')", true);
    browser.press({"Escape"});
    expect_tab_to_follow();
    browser.expect(R"(["+-", "0"].map((keys) =>
        [...document.querySelectorAll("#keys dt")].find((each) => each.textContent === keys).nextSibling.textContent))",
                   json::array{"Faster or slower", "Fastest"});

    const std::string shared = "#turn=9&seat=2&piece=2&view=planes";
    browser.press({"Tab", "Tab", "End", "v", "v"});
    browser.await("location.hash === '" + shared + "'");
    browser.open(page.file + shared);
    browser.expect_within("#followed", "B2");
    browser.expect_texts("#stage [aria-pressed=true]:not([hidden])", {"Planes"});
    browser.press({"a"});
    browser.await("location.hash.includes('&auto=1&')");
    browser.open(page.file + "#turn=0&seat=2&piece=2&auto=1");
    browser.expect_texts("#stage [aria-pressed=true]:not([hidden])", {"Both", "Auto"});
    browser.open(page.file + "#turn=3&seat=77&piece=x&view=%");
    browser.await("location.hash === '#turn=3&seat=0&piece=0&auto=1&view=both'");

    const Page sums = page_of("sums", {sums_game(), saying("1"), saying("2"), "--name", "one", "--name", "two"});
    browser.open(sums.file + "#turn=1");
    browser.press({"Tab"});
    browser.await("location.hash === '#turn=1&seat=1'");
    browser.open(sums.file + "#turn=1&seat=1");
    browser.expect_within("#followed", "two");
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
