// `arena replay --html`. The pages are opened from their files in Chromium, with the network off.

#include "tests/e2e/game_files.hpp"
#include "tests/e2e/replay_pages.hpp"

#include <boost/algorithm/string/replace.hpp>

using namespace testing;
using namespace testing::replay_pages;
namespace json = boost::json;

namespace {

void expect_result(Browser& browser, const Page& page) {
    Words names;
    Words scores;
    Words ranks;
    for (const json::value& player : page.result.at("players").as_array()) {
        names.push_back(text_at(player, "/name"));
        scores.push_back(with_commas(number_at(player, "/score")));
        ranks.push_back(with_commas(number_at(player, "/rank")));
    }
    browser.expect_texts("#players .name > span:first-of-type", names);
    browser.expect_texts("#players .score", scores);
    browser.expect_texts("#players .rank", ranks);
    browser.expect_within("#verdict", fmt::format("after {} turns", page.turns()));
}

/// The list holds the last 40, newest first. It has the board's names for 8D's bots, which are four to a team.
void expect_events(Browser& browser, const Page& page, std::int64_t turn) {
    Words lines;
    for (auto event = page.events.rbegin(); event != page.events.rend() && lines.size() < 40; ++event) {
        if (whole_at(*event, "turn") > turn) continue;
        std::string text = text_at(*event, "/text");
        for (int seat = 0; seat < 8 && text_at(page.result, "/game") == "8d"; ++seat)
            boost::replace_all(
                text, fmt::format("{}#{}", text_at(page.result, fmt::format("/players/{}/name", seat / 4)), seat),
                fmt::format("{}{}", "AB"[seat / 4], seat));
        lines.push_back(std::to_string(whole_at(*event, "turn")) + text);
    }
    browser.expect_texts("#events li[data-turn]", lines);
}

void play_and_seek(Browser& browser, const Page& page) {
    browser.open(page.file);
    browser.press({"0"});
    browser.await_turn(page.turns());
    expect_result(browser, page);
    browser.click("#event-tabs button:last-child");
    expect_events(browser, page, page.turns());
    for (const std::int64_t turn : {page.turns() / 4, page.turns() - 1, page.turns() / 2}) {
        go_to(browser, turn);
        expect_events(browser, page, turn);
    }
}

/// Every cell changes in every turn, so that a short match fills several parts of a page.
Page page_of_shifting_picture() {
    const std::string game = game_with(R"(use JSON::PP; <STDIN>;
        for $turn (0 .. 59) {
            @rows = map { $y = $_; join '', map { substr 'A#.', ($_ * $y + $turn) % 3, 1 } 0 .. 79 } 0 .. 39;
            print encode_json({ask => [{player => 0, send => "go\n"}], scores => [$turn + 0],
                               picture => {rows => \@rows, text => ["note $turn"], legend => {
                                   A => {player => 0, name => 'head'}, '#' => {name => 'wall'}, '.' => {name => 'floor'}}}}), "\n";
            <STDIN>;
        }
        print encode_json({end => 'counted', scores => [60]}), "\n";
    )",
                                       "players = [1, 1]\n");
    return page_of("shifting", {game, saying("1")});
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_page, Scratch)

BOOST_AUTO_TEST_CASE(a_page_shows_the_events_the_board_and_the_result_of_its_replay,
                     *boost::unit_test::precondition(chromium_is_there)) {
    Browser browser;

    const Page eight_d = page_of("8d", {"8d", "@hunter", "@builder", "--turns", "60"});
    play_and_seek(browser, eight_d);
    const json::value& death = eight_d.event("death");
    go_to(browser, whole_at(death, "turn"));
    browser.click("#players tbody tr");
    for (int seat = 0; seat < whole_at(death, "seat"); ++seat) browser.click("#follow-next");
    browser.expect_within("#followed", fmt::format("{} ({})", whole_at(death, "seat"), text_at(death, "/player")));
    browser.expect_within("#facts", fmt::format("out\nsince turn {}", whole_at(death, "turn")));
    browser.press({"v", "v", "v"});

    const Page halite = page_of("halite", {"halite", "@fleet", "@prospector", "--turns", "80"});
    play_and_seek(browser, halite);
    const json::value& deposit = halite.event("deposit");
    go_to(browser, whole_at(deposit, "turn"));
    browser.hover(whole_at(deposit, "x"), whole_at(deposit, "y"));
    browser.expect_within("#tip",
                          fmt::format("{} ship {}\ncargo 0", text_at(deposit, "/player"), whole_at(deposit, "ship")));

    const Page botwar = page_of("botwar", {"botwar", "@swarm", "yes 'Move(direction=1:1)'", "--turns", "300"});
    BOOST_TEST(occurrences(read_file(botwar.file), R"(class="part")") > 1U);
    play_and_seek(browser, botwar);
    const json::value& stun = botwar.event("stun");
    go_to(browser, whole_at(stun, "turn"));
    browser.hover(whole_at(stun, "x"), whole_at(stun, "y"));
    browser.expect_within("#tip", "stunned by a wall\n");
    browser.press({"End", "m"});
    browser.await_turn(botwar.turns());
    browser.expect_within("#facts", "energy\n" + with_commas(number_at(botwar.result, "/players/0/score")));

    const Page shifting = page_of_shifting_picture();
    BOOST_TEST(occurrences(read_file(shifting.file), R"(class="part")") > 2U);
    browser.open(shifting.file + "#turn=60");
    expect_result(browser, shifting);
    for (const int turn : {50, 3, 31, 30, 17, 18}) {
        go_to(browser, turn);
        browser.expect_texts("#notes", {fmt::format("note {}", turn)});
        browser.hover(turn + 20, 7);
        browser.expect_within("#tip", std::array{"head", "wall", "floor"}[((turn + 20) * 7 + turn) % 3]);
    }

    // The keys and buttons, on a match whose deaths are its only major events.
    browser.open(eight_d.file + "#turn=5");
    for (const auto& [keys, turn] : std::vector<std::pair<Words, std::int64_t>>{
             {{"."}, 6}, {{",", ","}, 4}, {{"]"}, 14}, {{"["}, 4}, {{"g", "1", "2", "Enter"}, 12}, {{"Home"}, 0}}) {
        browser.press(keys);
        browser.await_turn(turn);
    }
    browser.press({"f"});
    browser.await_turn(
        whole_at(*std::ranges::find_if(eight_d.events,
                                       [](const json::value& event) { return text_at(event, "/kind") == "death"; }),
                 "turn"));
    browser.press({"End", "+", "+"});
    browser.await_turn(eight_d.turns());
    browser.expect("document.querySelector('#speed').value", "50");
    browser.click("#back");
    browser.step({{"until", fmt::format("location.hash.startsWith('#turn={}&')", eight_d.turns() - 1)}});
    browser.press({" "});
    browser.await_turn(eight_d.turns());

    // An axis closes every 4 turns. A0 is off the centre along I, and B1 along J.
    browser.expect_within("#legend", "burning", false);
    write_file("zone.toml", "[[bots]]\nteam = 0\nat = [0,1,1,1,1,1,1,1]\nhealth = 2\n"
                            "[[bots]]\nteam = 1\nat = [1,2,1,1,1,1,1,1]\n");
    const Page contest = page_of(
        "contest", {"8d", "yes WAIT", "yes WAIT", "--map", "zone.toml", "--set", "rules=contest", "--turns", "64"});
    browser.open(contest.file + "#turn=3");
    browser.expect_within("#legend", "burning");
    browser.expect_texts("#notes", {"Safe zone: IJKLMNOP=any · I closes to 1 in 1 turn"});
    browser.expect_within("#facts", "burns after the next closing");
    browser.expect(R"((() => {
        const board = document.querySelector("#board"), box = board.getBoundingClientRect();
        for (let x = box.left; x < box.right; x += 16)
            for (let y = box.top; y < box.bottom; y += 16) {
                board.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
                const steps = /\d+ steps? from/.exec(document.querySelector("#tip")?.textContent);
                if (steps) return steps[0];
            }
    })())",
                   "2 steps from");
    go_to(browser, 5);
    browser.expect_within("#facts", "burning, 1 step outside");
    browser.expect_texts("#events .what", {"the safe zone closes to I = 1"});
    go_to(browser, 6);
    browser.expect_texts("#notes", {"Safe zone: I=1 JKLMNOP=any"});
    browser.expect_within("#facts", "since turn 6, by burning");

    // Every game's page fits a phone, also that of an old replay, and one of a game with no picture.
    for (const std::string& game : game_names()) {
        write_page(ARENA_SOURCE_DIR "/tests/stored/" + game + ".replay", "stored-" + game + ".html");
        browser.open("stored-" + game + ".html#turn=999999", {{"phone", true}, {"dark", true}, {"size", {360, 700}}});
        browser.expect("[document.documentElement.scrollWidth, document.documentElement.dataset.theme]", {360, "dark"});
        browser.expect_within("#players", "crashed");
    }
    const Page bare =
        page_of("bare", {game_with(R"(<STDIN>; print qq({"ask": [{"player": 0, "send": "a riddle\\n"}]}\n);
                                                    <STDIN>; print qq({"end": "asked", "scores": [1]}\n);)",
                                   "players = [1, 1]\n"),
                         saying("a guess")});
    browser.open(bare.file + "#turn=1");
    browser.expect_within("#stage", "a riddle");
    browser.expect_within("#stage", "a guess");
    browser.finish();
}

BOOST_AUTO_TEST_CASE(names_logs_and_marks_stay_text_and_can_be_left_out,
                     *boost::unit_test::precondition(chromium_is_there)) {
    write_file("bot.pl", std::string("$| = 1; $text = '") + markup + R"(';
        while (<STDIN>) {
            $turn++, print STDERR "secret $turn $text \e[2J \xff\n[MARK] 1 0 red $text\n";
            print(STDERR "last secret\n"), exit 1 if $turn == 3;
            print "$text\n";
        })");
    const Page page = page_of("hostile", {sums_game(), "bot.pl", saying("1"), "--name", markup});
    write_page("hostile.replay", "plain.html", {"--no-stderr"});

    Browser browser;
    browser.open(page.file + "#turn=2");
    browser.expect_within("title", markup);
    browser.expect_within("#players", markup);
    browser.expect_within("#facts", markup);
    browser.expect_within("#facts", " ms");
    browser.expect_within("#log", std::string("secret 2 ") + markup + " \\x1b[2J \xef\xbf\xbd");
    browser.expect_within("#log", "secret 3", false);
    browser.hover(1, 0);
    browser.expect_within("#tip", std::string("marked it in turn 2: ") + markup);
    browser.expect("document.images.length", 0);
    go_to(browser, 3);
    browser.expect_within("#facts", "last secret");

    browser.open("plain.html#turn=3");
    browser.expect_within("#players", "crashed");
    browser.expect(R"((async () => {
        const { unpack } = await import("web/common/data.js");
        const all = await Promise.all([...document.querySelectorAll("script[type='text/plain']")].map(unpack));
        return ["secret", "crashed"].map((word) => JSON.stringify(all).includes(word));
    })())",
                   {false, true});
    browser.expect_within("#legend", "marked", false);
    browser.finish();
}

BOOST_AUTO_TEST_CASE(only_an_older_page_is_overwritten) {
    const std::string replay = ARENA_SOURCE_DIR "/tests/stored/8d.replay";
    write_page(replay, "new/folder/match.html");
    const std::string page = read_file("new/folder/match.html");
    write_page(replay, "new/folder/match.html");
    BOOST_TEST((read_file("new/folder/match.html") == page));

    write_file("mine.html", "<!DOCTYPE html>\nmine");
    BOOST_TEST(contains(refusal_of({"replay", replay, "--html", "mine.html"}),
                        "mine.html is not a page that the arena wrote"));
    BOOST_TEST(read_file("mine.html") == "<!DOCTYPE html>\nmine");
    BOOST_TEST(contains(refusal_of({"replay", replay, "--html", "new"}), "new"));
    BOOST_TEST(contains(refusal_of({"replay", replay, "--no-stderr"}), "--html"));
}

BOOST_AUTO_TEST_SUITE_END()
