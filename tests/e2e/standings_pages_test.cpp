// The pages of standings say what the text says, also on a phone.

#include "tests/e2e/browser.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <sstream>

using namespace testing;

namespace {

/// The lines between the table and the next gap, as a page sets them.
Words verdicts_in(const std::string& text) {
    Words lines;
    std::istringstream rest(text.substr(text.rfind('\n', text.find(" against ")) + 1));
    for (std::string line; std::getline(rest, line) && !line.empty();)
        lines.push_back(boost::replace_all_copy(line, "+-", "±"));
    return lines;
}

Words contest_batch(const std::string& pause = "") {
    for (const char* name : {"a", "b", "c"}) write_file(std::string("in/") + name, name[0] == 'b' ? "0\n" : "5\n");
    write_file("c.game.toml", "protocol = 'solver'\ncases = 'in'\nreferee = 'echo Score = $(cat {output})'\n");
    write_file("new.sh", "read -r n; [ $n = 0 ] && exit 1; echo 80");
    write_file("old.sh", pause + "echo 20");
    return {"batch", "c.game.toml", "new.sh", "old.sh"};
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(standings_pages, Scratch)

BOOST_AUTO_TEST_CASE(a_report_has_the_verdict_on_top_and_all_that_the_text_has,
                     *boost::unit_test::precondition(chromium_is_there)) {
    const Words names{"mcts_deep_rollout_v35", "mcts_deep_rollout_v36"};
    write_file("high.sh", saying("2", "echo '[PDATA] depth = 7' >&2"));
    write_file("low.sh", "read -r line; echo 1; exit 3");
    arena_json({"batch", sums_game(), "high.sh", "low.sh", "--name", names[0], "--name", names[1], "--games", "40",
                "--timeout", "30000", "--out", "r.jsonl"});
    const Words report{"report", "r.jsonl", "--sprt", "0,200", "--where", "turns>0"};
    const Finished text = run_arena(report);
    run_arena(report + Words{"--html", "r.html"});

    Browser browser;
    browser.open("r.html", {{"phone", true}, {"size", {390, 800}}});
    browser.expect("document.querySelector('main > section').id", "verdict");
    browser.expect_texts("#verdict h3", {names[0] + " is stronger than " + names[1]});
    browser.expect_texts("#verdict p", verdicts_in(text.out));
    browser.expect_within("#filters", "turns>0");
    browser.expect_within("#metrics", "7.00");
    browser.expect_within("#faults", "exited with status 3");
    browser.expect_texts("#history + .key > span", {"A" + names[0], "B" + names[1]});
    browser.click("#history");
    browser.expect_within("#tip", names[1] + ": ");
    browser.expect("[document.querySelector('#tip').hidden, document.body.innerText.includes('…')]",
                   boost::json::array{false, false});
    browser.expect("document.documentElement.scrollWidth", 390);
    browser.expect("[...document.querySelectorAll('.name')].some(cell => cell.scrollWidth > cell.clientWidth)", false);
    browser.expect(R"((list => {
        list.parentNode.scrollLeft = 9999;
        const box = selector => list.querySelector(selector).getBoundingClientRect();
        return [box("td.name").left >= 0, box("td:last-child").right <= 390, box("td:last-child").width > 0];
    })(document.querySelector("#standings")))",
                   boost::json::array{true, true, true});
    browser.finish();
}

BOOST_AUTO_TEST_CASE(a_contest_has_relative_scores_and_its_cases_in_a_page,
                     *boost::unit_test::precondition(chromium_is_there)) {
    arena_json(contest_batch() + Words{"--out", "r.jsonl"});
    run_arena({"report", "r.jsonl", "--html", "r.html"});
    Browser browser;
    browser.open("r.html");
    browser.expect_texts("#standings td:nth-child(3)", {"66.67", "50.00"});
    browser.expect_texts("#verdict p", verdicts_in(run_arena({"report", "r.jsonl"}).out));
    browser.expect_texts("#cases td:nth-child(3) .relative", {"25.00", "100.00", "25.00"});
    browser.click("#cases th:nth-child(2) button");
    browser.expect_texts("#cases td.name", {"b", "a", "c"});
    browser.expect_texts("#cases .danger", {"failed"});
    browser.finish();
}

BOOST_AUTO_TEST_CASE(a_contest_has_relative_scores_and_its_cases_in_the_live_view) {
    Terminal terminal(Words{ARENA_BINARY} + contest_batch("sleep 0.02; ") + Words{"--games", "100000"});
    for (const char* text : {"RELATIVE", "66.67", "worst first for new", "failed"})
        BOOST_TEST(terminal.shows(text), text);
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() != -1);
}

BOOST_AUTO_TEST_CASE(versions_link_to_each_other_and_the_theme_stays,
                     *boost::unit_test::precondition(chromium_is_there)) {
    run_arena({"league", "new", "l", sums_game(), "--timeout", "30000"});
    for (const char* number : {"1", "2"}) {
        write_file("bot.sh", saying(number));
        run_arena({"league", "add", "l", "bot.sh"});
    }
    arena_json({"league", "run", "l", "--games", "4"});
    run_arena({"league", "publish", "l", "site"});
    Browser browser;
    browser.open("site/bots/bot.html");
    browser.expect("document.documentElement.dataset.theme", "light");
    browser.click("#theme");
    browser.click("#versions a");
    browser.step({{"until", "document.querySelector('h1')?.textContent === 'bot.v2'"}});
    browser.expect("document.documentElement.dataset.theme", "dark");
    browser.expect_within("#versions", "bot.v2 against bot: Elo +");
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
